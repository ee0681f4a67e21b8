# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/conflict-error
  protocol: anthropic
  provider: anthropic
  level: hypothetical
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)
  why: The request clashes with the state of a resource.
  expected: [passthrough]
  kinds: [bad_request]
  universal: true
  model: claude-sonnet-4-5-0c6b
  max_tokens: 993
  deviation: The SDK lists this type, but leaves it out of its union of error bodies.
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-0c6b","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":993}'
  response:
    status:
      code: 409
      message: Conflict
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "conflict_error", "message": "The request failed: conflict error."}, "request_id":
        "req_a81bce94c9c0d5a36a1c5bc5"}'
version: 1
