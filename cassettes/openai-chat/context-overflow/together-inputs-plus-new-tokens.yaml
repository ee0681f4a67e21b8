metadata:
  format: 1
  id: openai-chat/context-overflow/together-inputs-plus-new-tokens
  protocol: openai-chat
  provider: together
  level: dialect
  provenance: constructed
  source: https://github.com/SWE-agent/SWE-agent/issues/135 (the status; the body is unattributed, from responses pasted on
    GitHub)
  why: '`param` points at the budget, although the input is over the window without it.'
  expected: [context_overflow]
  model: gpt-4o-0e8c
  max_tokens: 532
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0e8c","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":532}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Input validation error: `inputs` tokens + `max_new_tokens` must be <= 4097. Given: 5864
        `inputs` tokens and 1024 `max_new_tokens`", "type": "invalid_request_error", "param": "max_tokens", "code": null}}'
version: 1
