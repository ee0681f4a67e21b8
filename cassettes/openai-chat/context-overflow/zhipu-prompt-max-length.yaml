metadata:
  format: 1
  id: openai-chat/context-overflow/zhipu-prompt-max-length
  protocol: openai-chat
  provider: zhipu
  level: dialect
  provenance: transcribed
  source: https://github.com/zeroclaw-labs/zeroclaw/issues/4124
  why: The prompt is too long. The message names neither tokens nor the window, and the code is a number.
  expected: [context_overflow]
  model: gpt-4o-4f91
  max_tokens: 329
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4f91","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":329}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": "1261", "message": "Prompt exceeds max length"}}'
version: 1
