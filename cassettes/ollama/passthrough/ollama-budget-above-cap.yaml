metadata:
  format: 1
  id: ollama/passthrough/ollama-budget-above-cap
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: https://github.com/anomalyco/models.dev/pull/1707 (The status is a stand-in.)
  why: 'A bad parameter: no budget ran out, and the input fits.'
  expected: [passthrough]
  kinds: [bad_request]
  model: llama3.2:3b-c9e6
  max_tokens: 942
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2:3b-c9e6","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":942}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "max_tokens (202752) exceeds model''s maximum output tokens (131072) for model glm-5.1 (ref: REDACTED)"}'
version: 1
