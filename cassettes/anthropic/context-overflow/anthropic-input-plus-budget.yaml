metadata:
  format: 1
  id: anthropic/context-overflow/anthropic-input-plus-budget
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/docker/docker-agent/issues/569
  why: The input and the budget together pass the window, and a shorter input would fit.
  expected: [context_overflow]
  model: claude-sonnet-4-5-8006
  max_tokens: 257
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-8006","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":257}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "input length and `max_tokens` exceed
        context limit: 178959 + 64000 > 200000, decrease input length or `max_tokens` and try again"}, "request_id": "req_REDACTED"}'
version: 1
