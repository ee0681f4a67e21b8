metadata:
  format: 1
  id: openai-chat/control/llama.cpp-stop-sequence
  protocol: openai-chat
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The reply ended at a stop sequence that the caller asked for. That is a finished reply.
  expected: [ok]
  provider_reasons: [stop]
  text: Once upon a
  model: smol-aec3
  max_tokens: 172
  recipe: stop-sequence
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write a very long story about a dragon. Start with \"Once
      upon a time\"."}],"max_tokens":128,"stop":[" time"]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Once upon a"}}],"created":1798916285,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":27,"total_tokens":31,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-5UrUQKkpbZvKSPkwV2WxbtiODe6jDPL2","timings":{"cache_n":1,"prompt_n":26,"prompt_ms":690.402,"prompt_per_token_ms":26.553923076923077,"prompt_per_second":37.65921883192691,"predicted_n":4,"predicted_ms":100.024,"predicted_per_token_ms":25.006,"predicted_per_second":39.99040230344717}}'
version: 1
