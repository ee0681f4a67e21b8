metadata:
  format: 1
  id: ollama/context-overflow/ollama-input-length
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: cassettes/ollama/context-overflow/ollama-overflow.yaml
  why: With `truncate` turned off, the server refuses a prompt that is over the window.
  expected: [context_overflow]
  only_if_asked: no_truncation
  model: llama3.2-1a34
  max_tokens: 844
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2-1a34","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":844}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "the input length exceeds the context length"}'
version: 1
