metadata:
  format: 1
  id: openai-chat/context-overflow/lmstudio-context-size-exceeded
  protocol: openai-chat
  provider: lmstudio
  level: dialect
  provenance: constructed
  source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/2339 (The envelope is a stand-in, and the status may
    be one.)
  why: A passive sentence with no subject and no figures.
  expected: [context_overflow]
  model: qwen/qwen3-8b-747d
  max_tokens: 938
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"qwen/qwen3-8b-747d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":938}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "Context size has been exceeded."}'
version: 1
