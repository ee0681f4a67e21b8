metadata:
  format: 1
  id: anthropic/passthrough/minimax-usage-limit
  protocol: anthropic
  provider: minimax
  level: dialect
  provenance: transcribed
  source: https://github.com/MiniMax-AI/MiniMax-M2.7/issues/36
  why: The plan's allowance is used up for some hours.
  expected: [passthrough]
  kinds: [quota, rate_limit]
  model: claude-sonnet-4-5-1ae4
  max_tokens: 234
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-1ae4","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":234}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "rate_limit_error", "message": "usage limit exceeded, 5-hour usage limit
        reached for Token Plan Starter (0/0 used), resets at 2026-05-15T15:00:00Z (2056)"}}'
version: 1
