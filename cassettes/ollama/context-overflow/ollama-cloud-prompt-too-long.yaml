metadata:
  format: 1
  id: ollama/context-overflow/ollama-cloud-prompt-too-long
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: https://github.com/dyad-sh/dyad/issues/3498 (The endpoint was not stated.)
  why: Hosted models refuse a prompt that is over the window, and say by how much.
  expected: [context_overflow]
  model: llama3.2-9949
  max_tokens: 977
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2-9949","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":977}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "prompt too long; exceeded max context length by 540451 tokens (ref: 00000000-0000-0000-0000-000000000000)"}'
version: 1
