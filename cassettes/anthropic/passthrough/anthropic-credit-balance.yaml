metadata:
  format: 1
  id: anthropic/passthrough/anthropic-credit-balance
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/NousResearch/hermes-agent/issues/15080
  why: The account is out of credit. Status and type match an overflow's.
  expected: [passthrough]
  kinds: [quota, bad_request]
  model: claude-sonnet-4-5-c78c
  max_tokens: 332
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-c78c","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":332}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "Your credit balance is too low to
        access the Anthropic API. Please go to Plans & Billing to upgrade or purchase credits."}, "request_id": "req_REDACTED"}'
version: 1
