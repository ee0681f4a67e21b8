metadata:
  format: 1
  id: openai-chat/passthrough/mistral-rate-limit
  protocol: openai-chat
  provider: mistral
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/f44384a7bdd8dbec2bc11fdb013c7af365f6724c/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_mistral_mistral-small-latest_handles_context_length_exceeded_errors.yml
  why: A rate limit in a flat body, with a number in a string as its code.
  expected: [passthrough]
  kinds: [rate_limit]
  model: gpt-4o-1ed5
  max_tokens: 639
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1ed5","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":639}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json]
      x-ratelimit-limit-tokens-minute: ['2000000']
      x-ratelimit-remaining-tokens-minute: ['2000000']
    body:
      string: '{"object": "error", "message": "Rate limit exceeded", "type": "rate_limited", "param": null, "code": "1300"}'
version: 1
