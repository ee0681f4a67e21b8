metadata:
  format: 1
  id: openai-chat/context-overflow/llama.cpp-context-size-500
  protocol: openai-chat
  provider: llama.cpp
  level: dialect
  provenance: transcribed
  source: https://github.com/ggml-org/llama.cpp/pull/15780
  why: The type names the overflow, but the first releases that had it sent the status of a server error.
  expected: [context_overflow]
  model: gpt-4o-37a4
  max_tokens: 397
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-37a4","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":397}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 500, "message": "the request exceeds the available context size. try increasing the context
        size or enable context shift", "type": "exceed_context_size_error", "n_prompt_tokens": 1407, "n_ctx": 256}}'
version: 1
