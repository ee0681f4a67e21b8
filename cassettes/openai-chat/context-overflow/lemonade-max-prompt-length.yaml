metadata:
  format: 1
  id: openai-chat/context-overflow/lemonade-max-prompt-length
  protocol: openai-chat
  provider: lemonade
  level: dialect
  provenance: constructed
  source: https://github.com/lemonade-sdk/lemonade/issues/6 (The envelope is a stand-in, and the status may be one.)
  why: The excess is worded as a rule, "cannot be greater than".
  expected: [context_overflow]
  model: gpt-4o-4625
  max_tokens: 794
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4625","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":794}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Prompt tokens (2068) cannot be greater than the model''s max prompt length (2000)"}}'
version: 1
