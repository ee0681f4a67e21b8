# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/authentication-error
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)
  why: The key is not accepted.
  expected: [passthrough]
  universal: true
  model: claude-sonnet-4-5-9791
  max_tokens: 118
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-9791","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":118}'
  response:
    status:
      code: 401
      message: Unauthorized
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "authentication_error", "message": "The request failed: authentication
        error."}, "request_id": "req_d40c866a27b3d6b2379e8cce"}'
version: 1
