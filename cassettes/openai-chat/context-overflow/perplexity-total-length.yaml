metadata:
  format: 1
  id: openai-chat/context-overflow/perplexity-total-length
  protocol: openai-chat
  provider: perplexity
  level: dialect
  provenance: constructed
  source: https://github.com/BerriAI/litellm/pull/21647 (The envelope is a stand-in, and the status may be one.)
  why: The messages are too long, in no stated unit.
  expected: [context_overflow]
  model: gpt-4o-7080
  max_tokens: 249
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-7080","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":249}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "The total length of all messages is too long."}}'
version: 1
