metadata:
  format: 1
  id: anthropic/passthrough/anthropic-auth
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_error_handling_with_anthropic_claude-haiku-4-5_raises_appropriate_auth_error.yml
  why: The key is wrong, which is for the caller to fix.
  expected: [passthrough]
  kinds: [auth]
  model: claude-sonnet-4-5-ecfd
  max_tokens: 237
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-ecfd","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":237}'
  response:
    status:
      code: 401
      message: Unauthorized
    headers:
      content-type: [application/json]
      x-should-retry: ['false']
    body:
      string: '{"type": "error", "error": {"type": "authentication_error", "message": "invalid x-api-key"}, "request_id":
        "req_REDACTED"}'
version: 1
