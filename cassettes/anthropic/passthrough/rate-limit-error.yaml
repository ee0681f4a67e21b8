# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/rate-limit-error
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)
  why: A rate limit, which waiting cures.
  expected: [passthrough]
  kinds: [rate_limit]
  universal: true
  model: claude-sonnet-4-5-050a
  max_tokens: 507
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-050a","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":507}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "rate_limit_error", "message": "The request failed: rate limit error."},
        "request_id": "req_95602aad041d3a27e51766bc"}'
version: 1
