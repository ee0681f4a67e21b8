metadata:
  format: 1
  id: openai-chat/request-size/dashscope-body-bytes
  protocol: openai-chat
  provider: dashscope
  level: dialect
  provenance: constructed
  source: https://github.com/langgenius/dify/issues/35311 (The envelope is a stand-in, and the status may be one.)
  why: A limit on the bytes of the body, with status 400.
  expected: [request_size]
  model: gpt-4o-09a1
  max_tokens: 556
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-09a1","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":556}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Exceeded limit on max bytes to request body : 6291456"}}'
version: 1
