metadata:
  format: 1
  id: ollama/passthrough/ollama-unknown-model
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: https://mintlify.com/ollama/ollama/api/errors
  why: The model has not been pulled.
  expected: [passthrough]
  kinds: [bad_request]
  model: llama3.2-5de3
  max_tokens: 601
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2-5de3","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":601}}'
  response:
    status:
      code: 404
      message: Not Found
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "model ''llama3.2'' not found"}'
version: 1
