metadata:
  format: 1
  id: openai-chat/context-overflow/deepseek-generic-code
  protocol: openai-chat
  provider: deepseek
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/f139485e3c1f7d8f25a28dd5bf7a2a59da5cb7c0/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_deepseek_deepseek-chat_handles_context_length_exceeded_errors.yml
  why: OpenAI's sentence arrives without OpenAI's code, and under a content type that is not JSON's.
  expected: [context_overflow]
  model: gpt-4o-a35d
  max_tokens: 929
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a35d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":929}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/octet-stream]
    body:
      string: '{"error": {"message": "This model''s maximum context length is 1048565 tokens. However, you requested 1250025
        tokens (1250025 in the messages, 0 in the completion). Please reduce the length of the messages or completion.", "type":
        "invalid_request_error", "param": null, "code": "invalid_request_error"}}'
version: 1
