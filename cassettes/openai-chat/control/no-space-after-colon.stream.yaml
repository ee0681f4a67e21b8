# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/no-space-after-colon
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The space after `data:` is optional in server-sent events, and some servers leave it out.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-ef48
  max_tokens: 943
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ef48","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":943,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data:{"id":"chatcmpl-0a8b07367094ec876ac17204","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ef48-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_daa3f8fcd5","usage":null,"obfuscation":"0c2"}

        data:{"id":"chatcmpl-0a8b07367094ec876ac17204","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ef48-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_daa3f8fcd5","usage":null,"obfuscation":"ba0d"}

        data:{"id":"chatcmpl-0a8b07367094ec876ac17204","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ef48-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_daa3f8fcd5","usage":null,"obfuscation":"2c155"}

        data:{"id":"chatcmpl-0a8b07367094ec876ac17204","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ef48-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_daa3f8fcd5","usage":null,"obfuscation":"1e1bce"}

        data:{"id":"chatcmpl-0a8b07367094ec876ac17204","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ef48-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_daa3f8fcd5","usage":null,"obfuscation":"c4d7770"}

        data:{"id":"chatcmpl-0a8b07367094ec876ac17204","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ef48-2024-08-06","choices":[],"usage":{"prompt_tokens":52,"completion_tokens":30,"total_tokens":82,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_daa3f8fcd5","obfuscation":"2fb31a9a"}

        data:[DONE]

    chunks: [349, 335, 336, 337, 309, 497, 13]
version: 1
