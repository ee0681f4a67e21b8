metadata:
  format: 1
  id: openai-chat/passthrough/volcengine-budget-above-cap
  protocol: openai-chat
  provider: volcengine
  level: dialect
  provenance: transcribed
  source: https://github.com/yiliqi78/TOKENICODE/issues/3
  why: The budget is over the model's cap, under the code that this server also gives an overflow.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-f81e
  max_tokens: 159
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-f81e","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":159}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "The parameter max_tokens specified in the request is not valid: integer above maximum
        value, expected a value <= 32768, but got 64000 instead. Request id: REDACTED", "code": "InvalidParameter", "param":
        "max_tokens", "type": "BadRequest"}}'
version: 1
