metadata:
  format: 1
  id: openai-chat/context-overflow/omlx-prompt-too-long
  protocol: openai-chat
  provider: omlx
  level: dialect
  provenance: constructed
  source: https://github.com/jundot/omlx/issues/169 (The envelope is a stand-in, and the status may be one.)
  why: The prompt is over the window with which the local server was set up.
  expected: [context_overflow]
  model: gpt-4o-9838
  max_tokens: 514
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9838","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":514}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Prompt too long: 51587 tokens exceeds max context window of 32768 tokens"}}'
version: 1
