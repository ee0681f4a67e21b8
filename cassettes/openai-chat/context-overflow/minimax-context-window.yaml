metadata:
  format: 1
  id: openai-chat/context-overflow/minimax-context-window
  protocol: openai-chat
  provider: minimax
  level: dialect
  provenance: constructed
  source: https://github.com/rowboatlabs/rowboat/issues/514 (The endpoint was not stated.)
  why: The window is exceeded, in an envelope like Anthropic's and behind the words 'invalid params'.
  expected: [context_overflow]
  model: gpt-4o-9ced
  max_tokens: 349
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9ced","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":349}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "bad_request_error", "message": "invalid params, context window exceeds
        limit (2013)", "http_code": "400"}, "request_id": "REDACTED"}'
version: 1
