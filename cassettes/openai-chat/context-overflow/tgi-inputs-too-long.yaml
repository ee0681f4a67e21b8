metadata:
  format: 1
  id: openai-chat/context-overflow/tgi-inputs-too-long
  protocol: openai-chat
  provider: tgi
  level: dialect
  provenance: constructed
  source: https://github.com/meta-llama/llama/issues/1103 (The envelope is a stand-in, and the status may be one.)
  why: The input alone is over the limit, in the words of a validation error.
  expected: [context_overflow]
  model: gpt-4o-ffea
  max_tokens: 893
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ffea","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":893}'
  response:
    status:
      code: 422
      message: Unprocessable Entity
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "Input validation error: `inputs` must have less than 4096 tokens. Given: 4545"}'
version: 1
