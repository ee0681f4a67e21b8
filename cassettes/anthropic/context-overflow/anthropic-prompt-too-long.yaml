metadata:
  format: 1
  id: anthropic/context-overflow/anthropic-prompt-too-long
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_anthropic_claude-haiku-4-5_handles_context_length_exceeded_errors.yml
  why: The status and the type are those of any bad request. The message is the one sign of an overflow.
  expected: [context_overflow]
  model: claude-sonnet-4-5-8077
  max_tokens: 111
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-8077","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":111}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-should-retry: ['false']
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "prompt is too long: 3333404 tokens
        > 200000 maximum"}, "request_id": "req_REDACTED"}'
version: 1
