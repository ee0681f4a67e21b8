metadata:
  format: 1
  id: openai-chat/context-overflow/tgi-422
  protocol: openai-chat
  provider: tgi
  level: dialect
  provenance: constructed
  source: https://github.com/bytedance/UI-TARS-desktop/issues/626 (The envelope is a stand-in, and the status may be one.
    The server is inferred from the wording.)
  why: An overflow with status 422, which a handler for 400 never sees.
  expected: [context_overflow]
  model: gpt-4o-a588
  max_tokens: 679
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a588","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":679}'
  response:
    status:
      code: 422
      message: Unprocessable Entity
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "Input validation error: `inputs` tokens + `max_new_tokens` must be <= 65537. Given: 79993 `inputs`
        tokens and 1024 `max_new_tokens`"}'
version: 1
