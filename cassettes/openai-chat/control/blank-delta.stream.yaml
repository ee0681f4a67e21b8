# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/blank-delta
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: One delta is only white space, and it belongs to the text like any other.
  expected: [ok]
  provider_reasons: [stop]
  text: |-
    NE

    SW
  universal: true
  model: gpt-4o-b74a
  max_tokens: 459
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-b74a","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":459,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-80375674c6ff279eae64aea0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b74a-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_20925bec2e","usage":null,"obfuscation":"d95"}

        data: {"id":"chatcmpl-80375674c6ff279eae64aea0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b74a-2024-08-06","choices":[{"index":0,"delta":{"content":"NE"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_20925bec2e","usage":null,"obfuscation":"570a"}

        data: {"id":"chatcmpl-80375674c6ff279eae64aea0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b74a-2024-08-06","choices":[{"index":0,"delta":{"content":"\n\n"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_20925bec2e","usage":null,"obfuscation":"2c6b2"}

        data: {"id":"chatcmpl-80375674c6ff279eae64aea0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b74a-2024-08-06","choices":[{"index":0,"delta":{"content":"SW"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_20925bec2e","usage":null,"obfuscation":"d25ba1"}

        data: {"id":"chatcmpl-80375674c6ff279eae64aea0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b74a-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_20925bec2e","usage":null,"obfuscation":"6a493ad"}

        data: {"id":"chatcmpl-80375674c6ff279eae64aea0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b74a-2024-08-06","choices":[],"usage":{"prompt_tokens":60,"completion_tokens":27,"total_tokens":87,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_20925bec2e","obfuscation":"a763c95f"}

        data: [DONE]

    chunks: [350, 319, 322, 321, 310, 498, 14]
version: 1
