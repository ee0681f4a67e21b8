metadata:
  format: 1
  id: openai-chat/context-overflow/perplexity-input-tokens
  protocol: openai-chat
  provider: perplexity
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/e240447f584ea87f8c6da6d573bd99d0b19979b4/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_perplexity_sonar_handles_context_length_exceeded_errors.yml
  why: The error's type and its message both say that the prompt has too many tokens.
  expected: [context_overflow]
  model: gpt-4o-e08f
  max_tokens: 189
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e08f","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":189}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "User input tokens exceeds 200000 tokens.", "type": "too_many_prompt_tokens", "code":
        400}}'
version: 1
