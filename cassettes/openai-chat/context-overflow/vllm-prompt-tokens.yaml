metadata:
  format: 1
  id: openai-chat/context-overflow/vllm-prompt-tokens
  protocol: openai-chat
  provider: vllm
  level: dialect
  provenance: transcribed
  source: 'vllm 0.36.0: vllm/renderers/params.py, vllm/exceptions.py, vllm/entrypoints/serve/exception_handling/error_response.py
    (The numbers are examples.)'
  why: The prompt alone is over the window. The code is a number and names nothing.
  expected: [context_overflow]
  model: gpt-4o-a6af
  max_tokens: 717
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a6af","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":717}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "This model''s maximum context length is 4096 tokens. However, your prompt contains at
        least 4097 input tokens, which exceeds this limit even without any output tokens. Please reduce the length of the
        input prompt. (parameter=input_tokens, value=4097)", "type": "BadRequestError", "param": "input_tokens", "code": 400}}'
version: 1
