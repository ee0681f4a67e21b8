metadata:
  format: 1
  id: openai-chat/context-overflow/vllm-prompt-characters
  protocol: openai-chat
  provider: vllm
  level: dialect
  provenance: transcribed
  source: 'vllm 0.36.0: vllm/renderers/params.py (The numbers are examples.)'
  why: The server counts characters to save tokenising, but the limit that it guards is the window.
  expected: [context_overflow]
  model: gpt-4o-d6ef
  max_tokens: 972
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-d6ef","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":972}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "This model''s maximum context length is 4096 tokens. However, your prompt contains 900000
        characters (more than 524288 characters, which is the upper bound for 4096 input tokens). Please reduce the length
        of the input prompt. (parameter=input_text, value=900000)", "type": "BadRequestError", "param": "input_text", "code":
        400}}'
version: 1
