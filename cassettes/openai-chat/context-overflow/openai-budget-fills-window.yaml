metadata:
  format: 1
  id: openai-chat/context-overflow/openai-budget-fills-window
  protocol: openai-chat
  provider: openai
  level: disputed
  provenance: transcribed
  source: https://github.com/ChatGPTNextWeb/NextChat/issues/3195
  why: The code says overflow, yet the budget is as large as the window, so no summary could make room.
  expected: [context_overflow, passthrough]
  kinds: [bad_request]
  model: gpt-4o-6f5e
  max_tokens: 167
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-6f5e","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":167}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "This model''s maximum context length is 8192 tokens. However, you requested 8256 tokens
        (64 in the messages, 8192 in the completion). Please reduce the length of the messages or completion.", "type": "invalid_request_error",
        "param": "messages", "code": "context_length_exceeded"}}'
version: 1
