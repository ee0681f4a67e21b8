metadata:
  format: 1
  id: ollama/transport/ollama-killed
  protocol: ollama
  provider: ollama
  level: core
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The connection breaks in the middle of the reply. A retry may work.
  expected: [passthrough]
  kinds: [connection]
  model: smol-ea30
  max_tokens: 523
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
        {"model":"smol","created_at":"2027-01-02T19:02:17.641425547Z","message":{"role":"assistant","content":"Once"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:02:17.658955429Z","message":{"role":"assistant","content":" upon"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:02:17.697391206Z","message":{"role":"assistant","content":" a"},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:02:17.722711461Z","message":{"role":"assistant","content":" time"},"done":false}
    chunks: [124, 125, 122, 125]
    ending: dropped
version: 1
