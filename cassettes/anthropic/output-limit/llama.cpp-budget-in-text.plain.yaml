metadata:
  format: 1
  id: anthropic/output-limit/llama.cpp-budget-in-text
  protocol: anthropic
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The budget ran out before the text was finished.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  model: smol-2625
  max_tokens: 19
  recipe: budget-in-text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2023-06-01']
    body: '{"model":"smol","messages":[{"role":"user","content":[{"type":"text","text":"Write a very long story about a dragon."}]}],"max_tokens":19}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-ZRFSQS62zqKMqHMo9d5vsXC8f7auP7od","type":"message","role":"assistant","content":[{"type":"text","text":"Once
        upon a time, there lived a brave dragon named Lyra. Lyra was a fierce"}],"model":"smol","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":12,"input_tokens":6,"output_tokens":19}}'
version: 1
