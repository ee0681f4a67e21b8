metadata:
  format: 1
  id: openai-chat/context-overflow/tabbyapi-request-length
  protocol: openai-chat
  provider: tabbyapi
  level: dialect
  provenance: constructed
  source: https://github.com/SillyTavern/SillyTavern/issues/3543 (The envelope is a stand-in, and the status may be one.)
  why: The input and the budget appear only as two numbers in a sum.
  expected: [context_overflow]
  model: gpt-4o-e480
  max_tokens: 903
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e480","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":903}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Request length 71599 + 2048 is greater than max_seq_len 65536"}}'
version: 1
