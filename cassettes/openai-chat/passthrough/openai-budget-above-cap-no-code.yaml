metadata:
  format: 1
  id: openai-chat/passthrough/openai-budget-above-cap-no-code
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/ChatGPTNextWeb/NextChat/issues/3195
  why: A budget over the model's cap, with no code to go by. The length of the input plays no part.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-ccc9
  max_tokens: 687
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ccc9","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":687}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "max_tokens is too large: 8192. This model supports at most 4096 completion tokens, whereas
        you provided 8192.", "type": "invalid_request_error", "param": "max_tokens", "code": null}}'
version: 1
