# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/proxy-text-beside-reason
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The last words come in the same chunk as the finish reason, and must not be lost to it.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-5502
  max_tokens: 374
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-5502","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":374,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-5ce4df67ee2841adce7924e7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5502-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_3853181fd5","usage":null,"obfuscation":"51c"}

        data: {"id":"chatcmpl-5ce4df67ee2841adce7924e7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5502-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_3853181fd5","usage":null,"obfuscation":"34c4"}

        data: {"id":"chatcmpl-5ce4df67ee2841adce7924e7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5502-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_3853181fd5","usage":null,"obfuscation":"7c552"}

        data: {"id":"chatcmpl-5ce4df67ee2841adce7924e7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5502-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_3853181fd5","usage":null,"obfuscation":"367148"}

        data: {"id":"chatcmpl-5ce4df67ee2841adce7924e7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5502-2024-08-06","choices":[],"usage":{"prompt_tokens":57,"completion_tokens":16,"total_tokens":73,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_3853181fd5","obfuscation":"8f7a7645"}

        data: [DONE]

    chunks: [350, 336, 337, 340, 498, 14]
version: 1
