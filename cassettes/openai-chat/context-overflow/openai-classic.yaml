metadata:
  format: 1
  id: openai-chat/context-overflow/openai-classic
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/crewAIInc/crewAI-examples/issues/121
  why: The code and the message both say that the messages do not fit the window.
  expected: [context_overflow]
  model: gpt-4o-9253
  max_tokens: 713
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9253","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":713}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "This model''s maximum context length is 8192 tokens. However, your messages resulted
        in 8227 tokens. Please reduce the length of the messages.", "type": "invalid_request_error", "param": "messages",
        "code": "context_length_exceeded"}}'
version: 1
