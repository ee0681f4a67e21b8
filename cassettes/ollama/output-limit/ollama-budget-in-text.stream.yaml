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
    body: '{"model":"smol","messages":[{"role":"user","content":"Write a very long story about a dragon."}],"stream":true,"options":{"num_predict":19,"temperature":0},"truncate":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"smol","created_at":"2027-01-02T19:01:26.913483505Z","message":{"role":"assistant","content":"Once"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:26.933643047Z","message":{"role":"assistant","content":" upon"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:26.960452783Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:26.977798291Z","message":{"role":"assistant","content":" time"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:26.987670177Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.004803418Z","message":{"role":"assistant","content":" there"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.026350618Z","message":{"role":"assistant","content":" lived"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.044289109Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.065540079Z","message":{"role":"assistant","content":" brave"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.071720702Z","message":{"role":"assistant","content":" and"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.081279852Z","message":{"role":"assistant","content":" cunning"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.092497014Z","message":{"role":"assistant","content":" dragon"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.111543937Z","message":{"role":"assistant","content":" named"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.130365214Z","message":{"role":"assistant","content":" Ly"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.145408209Z","message":{"role":"assistant","content":"ra"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.167253965Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.173678673Z","message":{"role":"assistant","content":" Ly"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.191726306Z","message":{"role":"assistant","content":"ra"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.207806668Z","message":{"role":"assistant","content":" was"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:27.208099224Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":407948515,"load_duration":80855683,"prompt_eval_count":18,"prompt_eval_duration":18239270,"eval_count":19,"eval_duration":290568636}
    chunks: [124, 125, 122, 125, 121, 126, 126, 122, 126, 124, 128, 127, 126, 123, 122, 121, 123, 122, 124, 291]
version: 1
