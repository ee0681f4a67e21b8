metadata:
  format: 1
  id: openai-chat/request-size/moonshot-total-message-size
  protocol: openai-chat
  provider: moonshot
  level: dialect
  provenance: constructed
  source: https://github.com/MoonshotAI/kimi-code/issues/1862 (The envelope is a stand-in.)
  why: The limit is 2 MiB, although the message gives no unit and the status is 400.
  expected: [request_size]
  model: gpt-4o-8152
  max_tokens: 757
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8152","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":757}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "total message size 2100954 exceeds limit 2097152"}}'
version: 1
