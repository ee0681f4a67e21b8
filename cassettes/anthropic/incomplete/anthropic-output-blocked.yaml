metadata:
  format: 1
  id: anthropic/incomplete/anthropic-output-blocked
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: transcribed
  source: https://github.com/anthropics/claude-code/issues/58367
  why: A filter stopped the model as it answered. That is an incomplete reply, but it comes as a 400, which a client may pass
    on.
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  model: claude-sonnet-4-5-053d
  max_tokens: 209
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-053d","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":209}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "Output blocked by content filtering
        policy"}, "request_id": "req_REDACTED"}'
version: 1
