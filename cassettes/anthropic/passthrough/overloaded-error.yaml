# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/overloaded-error
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)
  why: The service is busy, and a retry may work.
  expected: [passthrough]
  kinds: [server, rate_limit]
  universal: true
  model: claude-sonnet-4-5-ab9d
  max_tokens: 259
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-ab9d","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":259}'
  response:
    status:
      code: 529
      message: ''
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "overloaded_error", "message": "The request failed: overloaded error."},
        "request_id": "req_5f5274e4d7753f4d8d2598e3"}'
version: 1
