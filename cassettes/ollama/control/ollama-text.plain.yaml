metadata:
  format: 1
  id: ollama/control/ollama-text
  protocol: ollama
  provider: ollama
  level: core
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: An ordinary finished reply. It must come back with its text.
  expected: [ok]
  provider_reasons: [stop]
  text: The answer to this question would be 4, since 2 + 2 equals 4.
  model: smol-24a1
  max_tokens: 194
  recipe: text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"What is 2+2? Answer briefly."}],"stream":false,"options":{"num_predict":128,"temperature":0},"truncate":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"smol","created_at":"2027-01-02T19:01:22.993377902Z","message":{"role":"assistant","content":"The
        answer to this question would be 4, since 2 + 2 equals 4."},"done":true,"done_reason":"stop","total_duration":527488335,"load_duration":67638680,"prompt_eval_count":19,"prompt_eval_duration":20950381,"eval_count":21,"eval_duration":418174089}'
version: 1
