metadata:
  format: 1
  id: openai-chat/context-overflow/llama.cpp-larger-than-context
  protocol: openai-chat
  provider: llama.cpp
  level: dialect
  provenance: transcribed
  source: https://github.com/ggml-org/llama.cpp/pull/10030
  why: An overflow with the status and the type of a server error. Only the message tells.
  expected: [context_overflow]
  model: gpt-4o-a627
  max_tokens: 156
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a627","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":156}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 500, "message": "input is larger than the max context size. skipping", "type": "server_error"}}'
version: 1
