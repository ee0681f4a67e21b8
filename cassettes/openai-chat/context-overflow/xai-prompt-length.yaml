metadata:
  format: 1
  id: openai-chat/context-overflow/xai-prompt-length
  protocol: openai-chat
  provider: xai
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/8dc6c4d476c9a273190faafd1220d1ab5605d85a/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_xai_grok-2-1212_handles_context_length_exceeded_errors.yml
  why: The message is the value of `error` itself, where clients expect an object.
  expected: [context_overflow]
  model: gpt-4o-a2d5
  max_tokens: 907
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a2d5","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":907}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"code": "Client specified an invalid argument", "error": "This model''s maximum prompt length is 131072 but
        the request contains 625077 tokens."}'
version: 1
