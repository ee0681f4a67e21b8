metadata:
  format: 1
  id: openai-chat/context-overflow/ik-llama.cpp-kv-size
  protocol: openai-chat
  provider: ik-llama.cpp
  level: dialect
  provenance: constructed
  source: https://github.com/ikawrakow/ik_llama.cpp/issues/1619 (The envelope is a stand-in, and the status may be one.)
  why: The window is called the KV size, with no word of tokens or context.
  expected: [context_overflow]
  model: gpt-4o-e01e
  max_tokens: 801
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e01e","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":801}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Input prompt is too big compared to KV size. Please try increasing KV size"}}'
version: 1
