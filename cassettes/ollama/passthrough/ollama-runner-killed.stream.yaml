metadata:
  format: 1
  id: ollama/passthrough/ollama-runner-killed
  protocol: ollama
  provider: ollama
  level: core
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The server failed. The request was not at fault, so the error passes through.
  expected: [passthrough]
  kinds: [connection, server]
  model: smol-b8cf
  max_tokens: 592
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model": "smol", "messages": [{"role": "user", "content": "Write a very long story about a dragon. Start with
      \"Once upon a time\"."}], "stream": true, "options": {"num_predict": 303, "temperature": 0}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"smol","created_at":"2027-01-02T19:02:15.332041511Z","message":{"role":"assistant","content":"Once"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:02:15.370484038Z","message":{"role":"assistant","content":" upon"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:02:15.397919196Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:02:15.425704005Z","message":{"role":"assistant","content":" time"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:02:15.446584803Z","message":{"role":"assistant","content":","},"done":false}
        {"error":"an error was encountered while running the model: unexpected EOF"}
    chunks: [124, 125, 122, 125, 121, 77]
version: 1
