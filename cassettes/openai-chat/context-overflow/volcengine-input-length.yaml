metadata:
  format: 1
  id: openai-chat/context-overflow/volcengine-input-length
  protocol: openai-chat
  provider: volcengine
  level: dialect
  provenance: constructed
  source: https://github.com/langgenius/dify/issues/32221 (The report shows only part of the body.)
  why: The input is over the model's maximum, under the code for any bad parameter.
  expected: [context_overflow]
  model: gpt-4o-e634
  max_tokens: 244
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e634","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":244}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": "InvalidParameter", "message": "Input length 203743 exceeds the maximum length 202752"}}'
version: 1
