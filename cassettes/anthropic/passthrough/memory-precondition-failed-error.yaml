# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/memory-precondition-failed-error
  protocol: anthropic
  provider: anthropic
  level: hypothetical
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)
  why: A hosted memory store has changed. That memory is not the window.
  expected: [passthrough]
  kinds: [bad_request]
  universal: true
  model: claude-sonnet-4-5-1188
  max_tokens: 302
  deviation: The SDK lists this type, but leaves it out of its union of error bodies.
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-1188","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":302}'
  response:
    status:
      code: 409
      message: Conflict
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "memory_precondition_failed_error", "message": "The request failed: memory
        precondition failed error."}, "request_id": "req_220cdb0140669c370ffa8959"}'
version: 1
