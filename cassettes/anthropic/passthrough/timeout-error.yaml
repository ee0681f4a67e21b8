# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/timeout-error
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)
  why: The server ran out of time, and a retry may work.
  expected: [passthrough]
  kinds: [timeout, server]
  universal: true
  model: claude-sonnet-4-5-f706
  max_tokens: 582
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-f706","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":582}'
  response:
    status:
      code: 504
      message: Gateway Timeout
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "timeout_error", "message": "The request failed: timeout error."}, "request_id":
        "req_e917662d54108c5e3fb400b8"}'
version: 1
