# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/api-error
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)
  why: The server failed, and a retry may work.
  expected: [passthrough]
  kinds: [server]
  universal: true
  model: claude-sonnet-4-5-6189
  max_tokens: 458
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-6189","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":458}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "api_error", "message": "The request failed: api error."}, "request_id":
        "req_f8f5a5378fdd18ee2e2f7438"}'
version: 1
