metadata:
  format: 1
  id: openai-chat/context-overflow/cloudflare-estimated-tokens-413
  protocol: openai-chat
  provider: cloudflare
  level: dialect
  provenance: constructed
  source: Secondhand and unattributed, from the tests and notes of several clients on GitHub.
  why: The status is the one for bytes, the error is in a list, and the limit is the window.
  expected: [context_overflow]
  model: gpt-4o-0180
  max_tokens: 469
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0180","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":469}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [application/json]
    body:
      string: '{"errors": [{"message": "AiError: Ai: The estimated number of input and maximum output tokens (50025) exceeded
        this model context window limit (24576). (REDACTED)", "code": 5021}], "success": false, "result": {}, "messages":
        []}'
version: 1
