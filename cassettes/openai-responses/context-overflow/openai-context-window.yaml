metadata:
  format: 1
  id: openai-responses/context-overflow/openai-context-window
  protocol: openai-responses
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_openai_gpt-5-nano_handles_context_length_exceeded_errors.yml
  why: The input does not fit the window, and the code says so.
  expected: [context_overflow]
  model: gpt-4o-9ab4
  max_tokens: 386
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9ab4","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":386}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Your input exceeds the context window of this model. Please adjust your input and try
        again.", "type": "invalid_request_error", "param": "input", "code": "context_length_exceeded"}}'
version: 1
