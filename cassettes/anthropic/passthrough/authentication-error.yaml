# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/authentication-error
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/error_identity_edge/auth_rejection_carries_identity.yaml
  why: The key is not accepted.
  expected: [passthrough]
  kinds: [auth]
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
      string: '{"type": "error", "error": {"type": "authentication_error", "message": "API key is invalid."}, "request_id":
        "req_1da31d21a029fb6acac11dee"}'
version: 1
