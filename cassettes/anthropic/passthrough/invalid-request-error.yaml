# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/invalid-request-error
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)
  why: Most bad requests are not overflows, though an overflow has this type too.
  expected: [passthrough]
  kinds: [bad_request]
  universal: true
  model: claude-sonnet-4-5-c381
  max_tokens: 887
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-c381","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":887}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "The request failed: invalid request
        error."}, "request_id": "req_3d6f79b6bd3e7a7fb7cb5e5b"}'
version: 1
