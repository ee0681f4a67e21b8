# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/not-found-error
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)
  why: The model or another resource does not exist.
  expected: [passthrough]
  universal: true
  model: claude-sonnet-4-5-bda2
  max_tokens: 113
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-bda2","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":113}'
  response:
    status:
      code: 404
      message: Not Found
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "not_found_error", "message": "The request failed: not found error."},
        "request_id": "req_4554a532ad8e75eca58eb505"}'
version: 1
