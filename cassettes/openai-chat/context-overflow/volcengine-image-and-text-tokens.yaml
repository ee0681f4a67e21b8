metadata:
  format: 1
  id: openai-chat/context-overflow/volcengine-image-and-text-tokens
  protocol: openai-chat
  provider: volcengine
  level: dialect
  provenance: constructed
  source: https://github.com/bytedance/UI-TARS-desktop/issues/684 (The envelope is a stand-in.)
  why: It names images, yet the limit is on tokens.
  expected: [context_overflow]
  model: gpt-4o-f8c2
  max_tokens: 769
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-f8c2","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":769}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Total tokens of image and text exceed max message tokens. Request id: REDACTED"}}'
version: 1
