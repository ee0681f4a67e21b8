metadata:
  format: 1
  id: openai-chat/context-overflow/xai-invalid-argument
  protocol: openai-chat
  provider: xai
  level: dialect
  provenance: constructed
  source: https://github.com/cline/cline/issues/3120 (the message and the status; the code is secondhand and unattributed,
    from client tests on GitHub)
  why: The same bare string, beside the short code that newer replies carry.
  expected: [context_overflow]
  model: gpt-4o-164b
  max_tokens: 967
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-164b","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":967}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"code": "invalid-argument", "error": "This model''s maximum prompt length is 500000 but the request contains
        500547 tokens."}'
version: 1
