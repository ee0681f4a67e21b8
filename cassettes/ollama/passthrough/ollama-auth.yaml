metadata:
  format: 1
  id: ollama/passthrough/ollama-auth
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: https://mintlify.com/ollama/ollama/api/errors
  why: A hosted model needs the caller to sign in.
  expected: [passthrough]
  kinds: [auth]
  model: llama3.2-b619
  max_tokens: 469
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2-b619","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":469}}'
  response:
    status:
      code: 401
      message: Unauthorized
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "unauthorized", "signin_url": "https://ollama.com/connect?name=hostname&key=publickey"}'
version: 1
