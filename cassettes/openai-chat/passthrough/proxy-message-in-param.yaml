metadata:
  format: 1
  id: openai-chat/passthrough/proxy-message-in-param
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: transcribed
  source: https://github.com/AQBot-Desktop/AQBot/issues/93
  why: The explanation stands in `param`, and it is about the value of the budget.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-13b1
  max_tokens: 827
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-13b1","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":827}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Param Incorrect", "type": "upstream_error", "param": "max_tokens is too large: 1048576.
        This model supports at most 131072 completion tokens, whereas you provided 1048576.", "code": "400"}}'
version: 1
