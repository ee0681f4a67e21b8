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
    body: '{"model":"smol","messages":[{"role":"user","content":"What is 2+2? Answer briefly."}],"max_tokens":128}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"2 + 2 is 4."}}],"created":1798916277,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":19,"total_tokens":28,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-bxJ32aUMe7b0EEuSXdGYZIhqTsemVUls","timings":{"cache_n":0,"prompt_n":19,"prompt_ms":507.088,"prompt_per_token_ms":26.68884210526316,"prompt_per_second":37.46884170005995,"predicted_n":9,"predicted_ms":314.267,"predicted_per_token_ms":34.91855555555556,"predicted_per_second":28.638068903193783}}'
version: 1
