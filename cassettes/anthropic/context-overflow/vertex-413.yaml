metadata:
  format: 1
  id: anthropic/context-overflow/vertex-413
  protocol: anthropic
  provider: vertex
  level: dialect
  provenance: transcribed
  source: https://github.com/anthropics/anthropic-sdk-python/issues/1028; https://github.com/anthropics/claude-code/issues/2569
  why: The status suggests bytes, but the message is the one for too many tokens.
  expected: [context_overflow]
  model: claude-sonnet-4-5-68d8
  max_tokens: 278
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-68d8","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":278}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "Prompt is too long"}, "request_id":
        "req_REDACTED"}'
version: 1
