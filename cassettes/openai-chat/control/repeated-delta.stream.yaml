# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/repeated-delta
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: Two deltas in a row are the same. Both belong to the text.
  expected: [ok]
  provider_reasons: [stop]
  text: Row! Row! Row!
  universal: true
  model: gpt-4o-4f95
  max_tokens: 602
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4f95","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":602,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-a88e4d3f808868ac0e2c1848","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4f95-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_192b07efb6","usage":null,"obfuscation":"e8c"}

        data: {"id":"chatcmpl-a88e4d3f808868ac0e2c1848","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4f95-2024-08-06","choices":[{"index":0,"delta":{"content":"Row! "},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_192b07efb6","usage":null,"obfuscation":"6097"}

        data: {"id":"chatcmpl-a88e4d3f808868ac0e2c1848","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4f95-2024-08-06","choices":[{"index":0,"delta":{"content":"Row! "},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_192b07efb6","usage":null,"obfuscation":"4ab8e"}

        data: {"id":"chatcmpl-a88e4d3f808868ac0e2c1848","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4f95-2024-08-06","choices":[{"index":0,"delta":{"content":"Row!"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_192b07efb6","usage":null,"obfuscation":"e4af0a"}

        data: {"id":"chatcmpl-a88e4d3f808868ac0e2c1848","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4f95-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_192b07efb6","usage":null,"obfuscation":"aaaf833"}

        data: {"id":"chatcmpl-a88e4d3f808868ac0e2c1848","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4f95-2024-08-06","choices":[],"usage":{"prompt_tokens":80,"completion_tokens":22,"total_tokens":102,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_192b07efb6","obfuscation":"69ca044d"}

        data: [DONE]

    chunks: [350, 322, 323, 323, 310, 499, 14]
version: 1
