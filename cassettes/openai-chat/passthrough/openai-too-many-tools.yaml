metadata:
  format: 1
  id: openai-chat/passthrough/openai-too-many-tools
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/vishalmysore/Tools4AI/issues/16
  why: What is too long is the list of tools, which no summary shortens.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-6ce2
  max_tokens: 539
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-6ce2","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":539}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Invalid ''tools'': array too long. Expected an array with maximum length 128, but got
        an array with length 325 instead.", "type": "invalid_request_error", "param": "tools", "code": "array_above_max_length"}}'
version: 1
