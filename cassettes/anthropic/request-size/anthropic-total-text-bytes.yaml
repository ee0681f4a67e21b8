metadata:
  format: 1
  id: anthropic/request-size/anthropic-total-text-bytes
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/03e5b7104b90c04ea8e30b623c798a1f080ae907/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_anthropic_claude-3-5-haiku-20241022_handles_context_length_exceeded_errors.yml
  why: The limit is in bytes, but so much text is over any window as well. Both outcomes shorten the history.
  expected: [request_size, context_overflow]
  model: claude-sonnet-4-5-2024
  max_tokens: 499
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-2024","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":499}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-should-retry: ['false']
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "too many total text bytes: 10000002
        > 9000000"}}'
version: 1
