metadata:
  format: 1
  id: openai-chat/context-overflow/github-copilot-empty-code
  protocol: openai-chat
  provider: github-copilot
  level: dialect
  provenance: transcribed
  source: https://github.com/jjleng/copilot-more/issues/35
  why: The prompt is over the model's limit, and the code and the type are empty strings.
  expected: [context_overflow]
  model: gpt-4o-e616
  max_tokens: 463
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e616","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":463}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "prompt token count of 93854 exceeds the limit of 90000", "param": "", "code": "", "type":
        ""}}'
version: 1
