metadata:
  format: 1
  id: openai-chat/context-overflow/vllm-input-length
  protocol: openai-chat
  provider: vllm
  level: dialect
  provenance: transcribed
  source: 'vllm 0.36.0: vllm/entrypoints/serve/utils/api_utils.py (The numbers are examples.)'
  why: The input leaves no room for any output.
  expected: [context_overflow]
  model: gpt-4o-aaeb
  max_tokens: 501
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-aaeb","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":501}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Input length (5000) exceeds model''s maximum context length (4096).", "type": "BadRequestError",
        "param": null, "code": 400}}'
version: 1
