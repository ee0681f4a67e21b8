metadata:
  format: 1
  id: openai-chat/context-overflow/openai-input-plus-budget
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/Chanzhaoyu/chatgpt-web/issues/354
  why: The messages and the budget together pass the window, and fewer messages would fit.
  expected: [context_overflow]
  model: gpt-4o-e4ef
  max_tokens: 674
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e4ef","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":674}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "This model''s maximum context length is 4096 tokens. However, you requested 4130 tokens
        (3130 in the messages, 1000 in the completion). Please reduce the length of the messages or completion.", "type":
        "invalid_request_error", "param": "messages", "code": "context_length_exceeded"}}'
version: 1
