metadata:
  format: 1
  id: openai-chat/context-overflow/openrouter-endpoint-limit
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/75b5cd5aef9ac02c35e9ce37b240e3fda3021484/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_openrouter_claude-haiku-4-5_handles_context_length_exceeded_errors.yml
  why: The code is only the status as a number, so the message has to decide.
  expected: [context_overflow]
  model: gpt-4o-9a53
  max_tokens: 319
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9a53","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":319}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "This endpoint''s maximum context length is 200000 tokens. However, you requested about
        2500021 tokens (2500021 of text input). Please reduce the length of either one, or use the context-compression plugin
        to compress your prompt automatically.", "code": 400, "metadata": {"provider_name": null, "previous_errors": [{"code":
        400, "message": "This endpoint''s maximum context length is 200000 tokens. However, you requested about 2500021 tokens
        (2500021 of text input). Please reduce the length of either one, or use the context-compression plugin to compress
        your prompt automatically."}, {"code": 400, "message": "This endpoint''s maximum context length is 200000 tokens.
        However, you requested about 2500021 tokens (2500021 of text input). Please reduce the length of either one, or use
        the context-compression plugin to compress your prompt automatically."}]}}, "user_id": "user_REDACTED"}'
version: 1
