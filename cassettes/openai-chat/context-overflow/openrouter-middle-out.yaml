metadata:
  format: 1
  id: openai-chat/context-overflow/openrouter-middle-out
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/0950693544457b840cee7f7c89e69248f5f32de6/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_openrouter_claude-haiku-4-5_handles_context_length_exceeded_errors.yml
  why: The same rejection as it was worded when the remedy was called middle-out.
  expected: [context_overflow]
  model: gpt-4o-bcce
  max_tokens: 993
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-bcce","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":993}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "This endpoint''s maximum context length is 200000 tokens. However, you requested about
        2500021 tokens (2500021 of text input). Please reduce the length of either one, or use the \"middle-out\" transform
        to compress your prompt automatically.", "code": 400, "metadata": {"provider_name": null}}}'
version: 1
