metadata:
  format: 1
  id: openai-chat/control/llama.cpp-text
  protocol: openai-chat
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished reply. It must come back with its text.
  expected: [ok]
  provider_reasons: [stop]
  text: 2 + 2 is 4.
  model: smol-1867
  max_tokens: 290
  recipe: text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"What is 2+2? Answer briefly."}],"max_tokens":128,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798916277,"id":"chatcmpl-8AVfDILKHUOBkuazPQGgKyOgXewamihs","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798916277,"id":"chatcmpl-8AVfDILKHUOBkuazPQGgKyOgXewamihs","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" +"}}],"created":1798916277,"id":"chatcmpl-8AVfDILKHUOBkuazPQGgKyOgXewamihs","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798916277,"id":"chatcmpl-8AVfDILKHUOBkuazPQGgKyOgXewamihs","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798916277,"id":"chatcmpl-8AVfDILKHUOBkuazPQGgKyOgXewamihs","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798916277,"id":"chatcmpl-8AVfDILKHUOBkuazPQGgKyOgXewamihs","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798916277,"id":"chatcmpl-8AVfDILKHUOBkuazPQGgKyOgXewamihs","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"4"}}],"created":1798916277,"id":"chatcmpl-8AVfDILKHUOBkuazPQGgKyOgXewamihs","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798916277,"id":"chatcmpl-8AVfDILKHUOBkuazPQGgKyOgXewamihs","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798916277,"id":"chatcmpl-8AVfDILKHUOBkuazPQGgKyOgXewamihs","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798916277,"id":"chatcmpl-8AVfDILKHUOBkuazPQGgKyOgXewamihs","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":19,"total_tokens":28,"prompt_tokens_details":{"cached_tokens":18}},"timings":{"cache_n":18,"prompt_n":1,"prompt_ms":31.127,"prompt_per_token_ms":31.127,"prompt_per_second":32.12644970604298,"predicted_n":9,"predicted_ms":294.007,"predicted_per_token_ms":32.66744444444444,"predicted_per_second":30.61151605233889}}

        data: [DONE]

    chunks: [480, 231, 230, 230, 232, 230, 230, 230, 754, 14]
version: 1
