metadata:
  format: 1
  id: openai-chat/incomplete/deepseek-content-risk
  protocol: openai-chat
  provider: deepseek
  level: disputed
  provenance: transcribed
  source: https://github.com/666ghj/BettaFish/issues/108
  why: Three words are the only sign that a filter refused the prompt.
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  model: gpt-4o-f0c9
  max_tokens: 333
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-f0c9","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":333}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Content Exists Risk", "type": "invalid_request_error", "param": null, "code": "invalid_request_error"}}'
version: 1
