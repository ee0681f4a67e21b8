metadata:
  format: 1
  id: openai-chat/passthrough/deepseek-budget-range
  protocol: openai-chat
  provider: deepseek
  level: dialect
  provenance: transcribed
  source: https://github.com/sipeed/picoclaw/issues/1102
  why: The budget is outside the allowed range. Summarising the history would change nothing.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-f0f0
  max_tokens: 931
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-f0f0","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":931}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]", "type": "invalid_request_error",
        "param": null, "code": "invalid_request_error"}}'
version: 1
