metadata:
  format: 1
  id: openai-chat/incomplete/moonshot-high-risk
  protocol: openai-chat
  provider: moonshot
  level: disputed
  provenance: transcribed
  source: https://github.com/666ghj/BettaFish/issues/368
  why: A filter refused the prompt, which the error's type says plainly.
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  model: gpt-4o-c421
  max_tokens: 732
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c421","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":732}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "The request was rejected because it was considered high risk", "param":
        "prompt", "type": "content_filter"}}'
version: 1
