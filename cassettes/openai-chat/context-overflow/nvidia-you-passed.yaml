metadata:
  format: 1
  id: openai-chat/context-overflow/nvidia-you-passed
  protocol: openai-chat
  provider: nvidia
  level: dialect
  provenance: constructed
  source: https://github.com/Kilo-Org/kilocode/issues/8698 (The host is inferred from the headers, and the report shows only
    part of the body.)
  why: The budget is taken from the window, and the input is one token over what is left.
  expected: [context_overflow]
  model: gpt-4o-67f7
  max_tokens: 291
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-67f7","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":291}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "You passed 170753 input tokens and requested 32000 output tokens. However, the model''s
        context length is only 202752 tokens, resulting in a maximum input length of 170752 tokens. Please reduce the length
        of the input prompt. (parameter=input_tokens, value=170753)"}}'
version: 1
