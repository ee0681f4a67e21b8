metadata:
  format: 1
  id: openai-chat/context-overflow/groq-reduce-length
  protocol: openai-chat
  provider: groq
  level: dialect
  provenance: transcribed
  source: https://github.com/thepersonalaicompany/amurex-backend/issues/51
  why: The message gives advice and no cause. The code names the overflow.
  expected: [context_overflow]
  model: gpt-4o-9d58
  max_tokens: 138
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9d58","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":138}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Please reduce the length of the messages or completion.", "type": "invalid_request_error",
        "param": "messages", "code": "context_length_exceeded"}}'
version: 1
