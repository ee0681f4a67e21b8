metadata:
  format: 1
  id: openai-chat/context-overflow/vllm-budget-too-large-for-input
  protocol: openai-chat
  provider: vllm
  level: disputed
  provenance: constructed
  source: https://github.com/claude-code-best/claude-code/issues/272 (The envelope is a stand-in, and the status may be one.
    The server is inferred from the wording.)
  why: It blames the budget, but compares it with what the input leaves free. Here the budget takes nearly the whole window.
  expected: [context_overflow, passthrough]
  kinds: [bad_request]
  model: gpt-4o-fd06
  max_tokens: 843
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-fd06","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":843}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "''max_tokens'' or ''max_completion_tokens'' is too large: 64000. This model''s maximum
        context length is 64001 tokens and your request has 24235 input tokens (64000 > 64001 - 24235). None"}}'
version: 1
