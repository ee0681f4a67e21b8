metadata:
  format: 1
  id: openai-chat/passthrough/openai-budget-above-cap
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/tailcallhq/forgecode/issues/1185
  why: 'The caller asked for more output than the model can give. That is a bad parameter: no budget ran out.'
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-1af8
  max_tokens: 196
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1af8","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":196}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "max_tokens is too large: 20480. This model supports at most 16384 completion tokens,
        whereas you provided 20480.", "type": "invalid_request_error", "param": "max_tokens", "code": "invalid_value"}}'
version: 1
