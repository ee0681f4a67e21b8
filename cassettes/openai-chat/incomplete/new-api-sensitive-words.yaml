metadata:
  format: 1
  id: openai-chat/incomplete/new-api-sensitive-words
  protocol: openai-chat
  provider: new-api
  level: disputed
  provenance: transcribed
  source: https://github.com/openai/openai-cookbook/issues/1224
  why: A gateway's own word filter blocks the prompt.
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  model: gpt-4o-1d22
  max_tokens: 607
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1d22","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":607}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "input contains sensitive words: [test] (request id: REDACTED)", "type": "new_api_error",
        "param": "", "code": "sensitive_words_detected"}}'
version: 1
