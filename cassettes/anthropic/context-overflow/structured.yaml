# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/context-overflow/structured
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_anthropic_claude-haiku-4-5_handles_context_length_exceeded_errors.yml
  why: A request for an object often takes another path through an adapter, which must notice an overflow too.
  expected: [context_overflow]
  needs: [structured_output]
  model: claude-sonnet-4-5-04b0
  max_tokens: 843
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-04b0","messages":[{"role":"user","content":[{"type":"text","text":"Give a title and
      a summary for a note about the harbour."}]}],"max_tokens":843}'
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
