metadata:
  format: 1
  id: anthropic/output-limit/ollama-budget-in-text
  protocol: anthropic
  provider: ollama
  level: dialect
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The budget ran out before the text was finished.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  model: smol-e173
  max_tokens: 19
  recipe: budget-in-text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2023-06-01']
    body: '{"model":"smol","messages":[{"role":"user","content":[{"type":"text","text":"Write a very long story about a dragon."}]}],"max_tokens":19,"temperature":0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"msg_3e952d8a87e66d5ee12cbdf5","type":"message","role":"assistant","model":"smol","content":[{"type":"text","text":"Once upon a time, there lived a brave and cunning dragon named Lyra. Lyra was"}],"stop_reason":"max_tokens","usage":{"input_tokens":18,"output_tokens":19}}
version: 1
