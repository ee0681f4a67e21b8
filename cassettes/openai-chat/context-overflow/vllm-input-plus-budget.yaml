metadata:
  format: 1
  id: openai-chat/context-overflow/vllm-input-plus-budget
  protocol: openai-chat
  provider: vllm
  level: dialect
  provenance: constructed
  source: 'Unattributed, from public GitHub files: pasted SDK errors in two logs'
  why: The prompt and the budget pass the window by one token, so a shorter prompt fits.
  expected: [context_overflow]
  model: gpt-4o-3d97
  max_tokens: 498
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3d97","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":498}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "This model''s maximum context length is 4096 tokens. However, you requested 1024 output
        tokens and your prompt contains at least 3073 input tokens, for a total of at least 4097 tokens. Please reduce the
        length of the input prompt or the number of requested output tokens. (parameter=input_tokens, value=3073)", "type":
        "BadRequestError", "param": "input_tokens", "code": 400}}'
version: 1
