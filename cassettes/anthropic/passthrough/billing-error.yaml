# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/billing-error
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)
  why: The account cannot be charged.
  expected: [passthrough]
  kinds: [quota, bad_request]
  universal: true
  model: claude-sonnet-4-5-2b2b
  max_tokens: 181
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-2b2b","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":181}'
  response:
    status:
      code: 402
      message: Payment Required
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "billing_error", "message": "The request failed: billing error."}, "request_id":
        "req_97b7de9d0c7ae2d3da3c5bdf"}'
version: 1
