metadata:
  format: 1
  id: anthropic/passthrough/anthropic-long-context-billing
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/Wei-Shaw/sub2api/issues/572
  why: It speaks of long context, but the request fits the window. The account's plan does not cover it.
  expected: [passthrough]
  kinds: [quota, rate_limit]
  model: claude-sonnet-4-5-efac
  max_tokens: 977
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-efac","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":977}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "rate_limit_error", "message": "Extra usage is required for long context
        requests."}}'
version: 1
