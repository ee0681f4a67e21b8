metadata:
  format: 1
  id: openai-chat/context-overflow/sglang-input-plus-budget
  protocol: openai-chat
  provider: sglang
  level: dialect
  provenance: transcribed
  source: 'sglang 1.0.1: sglang/srt/managers/tokenizer_manager.py (The numbers are examples.)'
  why: The messages and the budget together pass the window, and fewer messages would fit.
  expected: [context_overflow]
  model: gpt-4o-02c9
  max_tokens: 603
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-02c9","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":603}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"object": "error", "message": "Requested token count exceeds the model''s maximum context length. This model''s
        maximum context length is 4095 tokens on this server. You requested a total of 5024 tokens: 4000 tokens from the input
        messages and 1024 tokens for the completion. Please reduce the number of tokens in the input messages or the completion
        to fit within the limit.", "type": "BadRequest", "param": null, "code": 400}'
version: 1
