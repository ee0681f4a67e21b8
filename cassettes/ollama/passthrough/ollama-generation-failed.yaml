metadata:
  format: 1
  id: ollama/passthrough/ollama-generation-failed
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: https://docs.ollama.com/api/errors (The example gives no status.)
  why: The model failed, and a retry may work.
  expected: [passthrough]
  kinds: [server]
  model: llama3.2-cc96
  max_tokens: 284
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2-cc96","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":284}}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "the model failed to generate a response"}'
version: 1
