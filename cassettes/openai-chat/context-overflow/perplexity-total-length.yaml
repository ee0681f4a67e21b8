metadata:
  format: 1
  id: openai-chat/context-overflow/perplexity-total-length
  protocol: openai-chat
  provider: perplexity
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_perplexity_sonar_handles_context_length_exceeded_errors.yml
  why: The messages are too long, in no stated unit.
  expected: [context_overflow]
  model: gpt-4o-7080
  max_tokens: 249
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-7080","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":249}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "The total length of all messages is too long.", "type": "too_many_prompt_tokens", "code":
        400}}'
version: 1
