# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/text
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The model finished its answer.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gpt-4o-53cc
  max_tokens: 973
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-53cc","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":973,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-fff721b4a793ca5f004256f5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-53cc-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_edcf04cd42","usage":null,"obfuscation":"87c"}

        data: {"id":"chatcmpl-fff721b4a793ca5f004256f5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-53cc-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_edcf04cd42","usage":null,"obfuscation":"777e"}

        data: {"id":"chatcmpl-fff721b4a793ca5f004256f5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-53cc-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_edcf04cd42","usage":null,"obfuscation":"e71ed"}

        data: {"id":"chatcmpl-fff721b4a793ca5f004256f5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-53cc-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_edcf04cd42","usage":null,"obfuscation":"f623ac"}

        data: {"id":"chatcmpl-fff721b4a793ca5f004256f5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-53cc-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_edcf04cd42","usage":null,"obfuscation":"e5e6791"}

        data: {"id":"chatcmpl-fff721b4a793ca5f004256f5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-53cc-2024-08-06","choices":[],"usage":{"prompt_tokens":82,"completion_tokens":23,"total_tokens":105,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_edcf04cd42","obfuscation":"725a292e"}

        data: [DONE]

    chunks: [350, 336, 337, 338, 310, 499, 14]
version: 1
