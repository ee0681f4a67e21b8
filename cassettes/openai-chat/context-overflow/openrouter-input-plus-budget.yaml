metadata:
  format: 1
  id: openai-chat/context-overflow/openrouter-input-plus-budget
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: constructed
  source: https://github.com/tailcallhq/forgecode/issues/1143 (The envelope is a stand-in, and the status may be one.)
  why: The input and the budget are added up, and the input is nearly all of it.
  expected: [context_overflow]
  model: gpt-4o-0d82
  max_tokens: 451
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0d82","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":451}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "This endpoint''s maximum context length is 200000 tokens. However, you requested about
        264437 tokens (262437 of text input, 2000 in the output). Please reduce the length of either one, or use the \"middle-out\"
        transform to compress your prompt automatically."}}'
version: 1
