metadata:
  format: 1
  id: anthropic/passthrough/anthropic-too-many-cache-blocks
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/tghamm/Anthropic.SDK/issues/50
  why: A count is over its maximum, but it counts cache markers, not tokens or images.
  expected: [passthrough]
  kinds: [bad_request]
  model: claude-sonnet-4-5-1754
  max_tokens: 574
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-1754","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":574}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "A maximum of 4 blocks with cache_control
        may be provided. Found 5."}}'
version: 1
