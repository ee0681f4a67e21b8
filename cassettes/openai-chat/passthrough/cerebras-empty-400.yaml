metadata:
  format: 1
  id: openai-chat/passthrough/cerebras-empty-400
  protocol: openai-chat
  provider: cerebras
  level: disputed
  provenance: constructed
  source: https://github.com/badlogic/pi-mono/blob/83378aad7e74a0e2bb8f37c007a9685fb4609d8a/packages/ai/src/utils/overflow.ts
    (The wording is secondhand. The envelope is a stand-in, and the status may be one.)
  why: A 400 with no body says nothing. Some clients take it for an overflow on this host, which is a guess.
  expected: [passthrough, context_overflow]
  kinds: [bad_request]
  model: gpt-4o-193e
  max_tokens: 691
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-193e","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":691}'
  response:
    status:
      code: 400
      message: Bad Request
    headers: {}
    body:
      string: ''
version: 1
