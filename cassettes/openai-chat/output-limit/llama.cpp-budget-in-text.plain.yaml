metadata:
  format: 1
  id: openai-chat/output-limit/llama.cpp-budget-in-text
  protocol: openai-chat
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The budget ran out before the text was finished.
  expected: [output_limit]
  provider_reasons: [length]
  model: smol-69d7
  max_tokens: 19
  recipe: budget-in-text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write a very long story about a dragon."}],"max_tokens":19}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Once upon a time,
        there lived a brave dragon named Lyra. Lyra was a fierce"}}],"created":1798916286,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":18,"total_tokens":37,"prompt_tokens_details":{"cached_tokens":12}},"id":"chatcmpl-r4nY98XzMcl8KsqcVlpbwQbidh1CvtLW","timings":{"cache_n":12,"prompt_n":6,"prompt_ms":165.152,"prompt_per_token_ms":27.525333333333332,"prompt_per_second":36.33016857198218,"predicted_n":19,"predicted_ms":657.93,"predicted_per_token_ms":34.6278947368421,"predicted_per_second":28.87845211496664}}'
version: 1
