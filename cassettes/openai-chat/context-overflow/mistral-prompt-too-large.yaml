metadata:
  format: 1
  id: openai-chat/context-overflow/mistral-prompt-too-large
  protocol: openai-chat
  provider: mistral
  level: dialect
  provenance: constructed
  source: 'Unattributed, from public GitHub files: ten client files agree on the message (The wording is secondhand. The envelope
    is a stand-in, and the status may be one.)'
  why: The prompt's tokens are over the window. Reports differ on the type and the code, so the message should decide.
  expected: [context_overflow]
  model: gpt-4o-cae3
  max_tokens: 309
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-cae3","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":309}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"object": "error", "message": "Prompt contains 300000 tokens and 0 draft tokens, too large for model with
        262144 maximum context length", "type": "invalid_request_prompt_too_long", "param": null, "code": "3059"}'
version: 1
