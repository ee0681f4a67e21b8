metadata:
  format: 1
  id: ollama/output-limit/ollama-budget-in-text
  protocol: ollama
  provider: ollama
  level: core
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The budget ran out before the text was finished.
  expected: [output_limit]
  provider_reasons: [length]
  model: smol-eb19
  max_tokens: 19
  recipe: budget-in-text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write a very long story about a dragon."}],"stream":false,"options":{"num_predict":19,"temperature":0},"truncate":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"smol","created_at":"2027-01-02T19:01:26.797788267Z","message":{"role":"assistant","content":"Once
        upon a time, there lived a brave and cunning dragon named Lyra. Lyra was"},"done":true,"done_reason":"length","total_duration":582889092,"load_duration":72705032,"prompt_eval_count":18,"prompt_eval_duration":68958288,"eval_count":19,"eval_duration":434877296}'
version: 1
