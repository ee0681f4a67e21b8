metadata:
  format: 1
  id: openai-chat/context-overflow/together-input-length
  protocol: openai-chat
  provider: together
  level: dialect
  provenance: constructed
  source: https://github.com/NousResearch/hermes-agent/pull/70394 (The wording is secondhand. The numbers are examples. The
    host is uncertain, and the status and envelope are stand-ins.)
  why: The input is longer than the most that the model accepts.
  expected: [context_overflow]
  model: gpt-4o-955a
  max_tokens: 962
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-955a","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":962}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Input length 200000 exceeds the maximum allowed input length of 128000 tokens."}}'
version: 1
