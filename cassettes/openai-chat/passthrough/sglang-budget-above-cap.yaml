metadata:
  format: 1
  id: openai-chat/passthrough/sglang-budget-above-cap
  protocol: openai-chat
  provider: sglang
  level: dialect
  provenance: transcribed
  source: 'sglang 1.0.1: sglang/srt/entrypoints/openai/serving_chat.py (The numbers are examples.)'
  why: A budget over the model's cap is a bad parameter, however short the input.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-0d85
  max_tokens: 484
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0d85","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":484}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"object": "error", "message": "max_completion_tokens is too large: 8192.This model supports at most 4096 completion
        tokens.", "type": "BadRequestError", "param": null, "code": 400}'
version: 1
