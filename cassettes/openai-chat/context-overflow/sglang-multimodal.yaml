metadata:
  format: 1
  id: openai-chat/context-overflow/sglang-multimodal
  protocol: openai-chat
  provider: sglang
  level: dialect
  provenance: transcribed
  source: 'sglang 1.0.1: sglang/srt/managers/utils.py (The numbers are examples.)'
  why: Images made the prompt long, but what is counted is tokens.
  expected: [context_overflow]
  model: gpt-4o-8df8
  max_tokens: 539
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8df8","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":539}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"object": "error", "message": "Multimodal prompt is too long after expanding multimodal tokens. Input length
        (5000 tokens) exceeds the maximum allowed length (4090 tokens). This model''s maximum context length is 4090 tokens
        on this server. Use a shorter input.", "type": "BadRequest", "param": null, "code": 400}'
version: 1
