# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/one-chunk
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: A proxy that buffers delivers all the events at once. The reason is in a later one than the first.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  model: gpt-4o-c88b
  max_tokens: 778
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c88b","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":778,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-ad53a426b6283a0003a7723e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c88b-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_0b8b7435e9","usage":null,"obfuscation":"361"}

        data: {"id":"chatcmpl-ad53a426b6283a0003a7723e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c88b-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_0b8b7435e9","usage":null,"obfuscation":"7058"}

        data: {"id":"chatcmpl-ad53a426b6283a0003a7723e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c88b-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_0b8b7435e9","usage":null,"obfuscation":"068b8"}

        data: {"id":"chatcmpl-ad53a426b6283a0003a7723e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c88b-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_0b8b7435e9","usage":null,"obfuscation":"bbb4bb"}

        data: {"id":"chatcmpl-ad53a426b6283a0003a7723e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c88b-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}],"service_tier":"default","system_fingerprint":"fp_0b8b7435e9","usage":null,"obfuscation":"c347f02"}

        data: {"id":"chatcmpl-ad53a426b6283a0003a7723e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c88b-2024-08-06","choices":[],"usage":{"prompt_tokens":92,"completion_tokens":778,"total_tokens":870,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_0b8b7435e9","obfuscation":"6f686579"}

        data: [DONE]

version: 1
