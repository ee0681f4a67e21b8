# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/permission-error
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)
  why: The key may not use this resource.
  expected: [passthrough]
  kinds: [auth]
  universal: true
  model: claude-sonnet-4-5-49a5
  max_tokens: 209
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-49a5","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":209}'
  response:
    status:
      code: 403
      message: Forbidden
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "permission_error", "message": "The request failed: permission error."},
        "request_id": "req_1bea7450096dc12fa206cd2f"}'
version: 1
