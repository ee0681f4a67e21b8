metadata:
  format: 1
  id: openai-chat/context-overflow/openrouter-wrapped-bedrock
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: transcribed
  source: https://github.com/egoist/chatwise-releases/issues/917
  why: The outer message says nothing. The upstream's overflow is JSON text inside `metadata.raw`.
  expected: [context_overflow]
  model: gpt-4o-1285
  max_tokens: 766
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1285","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":766}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Provider returned error", "code": 400, "metadata": {"raw": "{\"message\":\"input length
        and `max_tokens` exceed context limit: 149674 + 64000 > 204658, decrease input length or `max_tokens` and try again\"}",
        "provider_name": "Amazon Bedrock"}}, "user_id": "user_REDACTED"}'
version: 1
