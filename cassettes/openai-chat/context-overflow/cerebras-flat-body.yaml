metadata:
  format: 1
  id: openai-chat/context-overflow/cerebras-flat-body
  protocol: openai-chat
  provider: cerebras
  level: dialect
  provenance: constructed
  source: https://github.com/cline/cline/issues/5140 (the message and the status; the envelope is unattributed, from a client
    test on GitHub)
  why: OpenAI's code for an overflow, at the top of a body with no `error` object.
  expected: [context_overflow]
  model: gpt-4o-e969
  max_tokens: 991
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e969","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":991}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"message": "Please reduce the length of the messages or completion. Current length is 202427 while limit is
        131072", "type": "invalid_request_error", "param": "validation_error", "code": "context_length_exceeded"}'
version: 1
