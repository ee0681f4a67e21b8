metadata:
  format: 1
  id: openai-chat/context-overflow/llama.cpp-context-size-400
  protocol: openai-chat
  provider: llama.cpp
  level: dialect
  provenance: constructed
  source: https://github.com/continuedev/continue/issues/9797 (the message and the status); https://github.com/ggml-org/llama.cpp/pull/15780
    (the envelope)
  why: The prompt is over the window of the server's slot. The counts are in fields beside the message.
  expected: [context_overflow]
  model: gpt-4o-a2f9
  max_tokens: 142
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a2f9","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":142}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "the request exceeds the available context size, try increasing it", "type":
        "exceed_context_size_error", "n_prompt_tokens": 1407, "n_ctx": 256}}'
version: 1
