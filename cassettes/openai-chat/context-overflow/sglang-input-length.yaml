metadata:
  format: 1
  id: openai-chat/context-overflow/sglang-input-length
  protocol: openai-chat
  provider: sglang
  level: dialect
  provenance: transcribed
  source: 'sglang 1.0.1: sglang/srt/managers/utils.py, sglang/srt/entrypoints/openai/serving_base.py (The numbers are examples.)'
  why: The input is over the window, and the body has no `error` object.
  expected: [context_overflow]
  model: gpt-4o-678b
  max_tokens: 867
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-678b","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":867}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"object": "error", "message": "Input length (5000 tokens) exceeds the maximum allowed length (4090 tokens).
        This model''s maximum context length is 4090 tokens on this server. Use a shorter input or enable --allow-auto-truncate.",
        "type": "BadRequest", "param": null, "code": 400}'
version: 1
