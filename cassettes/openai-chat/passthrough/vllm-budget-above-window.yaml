metadata:
  format: 1
  id: openai-chat/passthrough/vllm-budget-above-window
  protocol: openai-chat
  provider: vllm
  level: dialect
  provenance: transcribed
  source: 'vllm 0.36.0: vllm/renderers/params.py (The numbers are examples.)'
  why: The budget by itself is larger than the window, so even an empty history would be refused.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-0db4
  max_tokens: 847
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0db4","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":847}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "max_completion_tokens=8192 cannot be greater than max_model_len=4096. Please request
        fewer output tokens. (parameter=max_completion_tokens, value=8192)", "type": "BadRequestError", "param": "max_completion_tokens",
        "code": 400}}'
version: 1
