metadata:
  format: 1
  id: anthropic/passthrough/anthropic-budget-above-cap
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/anthropics/claude-code/issues/24451
  why: It has the 'N > M' form of an overflow, but what it compares is the budget and the model's cap.
  expected: [passthrough]
  kinds: [bad_request]
  model: claude-sonnet-4-5-d455
  max_tokens: 613
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-d455","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":613}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "max_tokens: 128001 > 64000, which
        is the maximum allowed number of output tokens for claude-opus-4-5-20251101"}, "request_id": "req_REDACTED"}'
version: 1
