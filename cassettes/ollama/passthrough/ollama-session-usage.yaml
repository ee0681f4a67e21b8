metadata:
  format: 1
  id: ollama/passthrough/ollama-session-usage
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: https://github.com/continuedev/continue/issues/11444 (The envelope is a stand-in.)
  why: The limit is on the account's usage, not on the session's length.
  expected: [passthrough]
  kinds: [quota, rate_limit]
  model: llama3.2:3b-32aa
  max_tokens: 379
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2:3b-32aa","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":379}}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "you (REDACTED) have reached your session usage limit, upgrade for higher limits: https://ollama.com/upgrade"}'
version: 1
