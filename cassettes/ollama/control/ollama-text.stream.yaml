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
    body: '{"model":"smol","messages":[{"role":"user","content":"What is 2+2? Answer briefly."}],"stream":true,"options":{"num_predict":128,"temperature":0},"truncate":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"smol","created_at":"2027-01-02T19:01:23.089503288Z","message":{"role":"assistant","content":"The"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.10529622Z","message":{"role":"assistant","content":" answer"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.137457744Z","message":{"role":"assistant","content":" to"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.153028696Z","message":{"role":"assistant","content":" this"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.173368948Z","message":{"role":"assistant","content":" question"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.193459146Z","message":{"role":"assistant","content":" would"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.206676129Z","message":{"role":"assistant","content":" be"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.227705388Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.255882201Z","message":{"role":"assistant","content":"4"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.270560432Z","message":{"role":"assistant","content":","},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.297845667Z","message":{"role":"assistant","content":" since"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.311932446Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.329494687Z","message":{"role":"assistant","content":"2"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.342204513Z","message":{"role":"assistant","content":" +"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.365766538Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.377430045Z","message":{"role":"assistant","content":"2"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.394884634Z","message":{"role":"assistant","content":" equals"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.4237472Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.435065983Z","message":{"role":"assistant","content":"4"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.459388201Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:23.471297895Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":473078647,"load_duration":61398198,"prompt_eval_count":19,"prompt_eval_duration":20417857,"eval_count":21,"eval_duration":382078150}
    chunks: [123, 126, 123, 125, 129, 126, 123, 121, 121, 121, 126, 121, 121, 122, 121, 121, 127, 119, 121, 121, 289]
version: 1
