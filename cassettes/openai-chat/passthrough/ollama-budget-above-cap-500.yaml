metadata:
  format: 1
  id: openai-chat/passthrough/ollama-budget-above-cap-500
  protocol: openai-chat
  provider: ollama
  level: dialect
  provenance: transcribed
  source: https://github.com/anomalyco/opencode/issues/4327
  why: A bad parameter, reported as the server's own failure.
  expected: [passthrough]
  kinds: [bad_request, server]
  model: gpt-4o-d5a2
  max_tokens: 299
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-d5a2","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":299}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "500 Internal Server Error: max_tokens (32000) exceeds model''s maximum output tokens
        (16384)", "type": "api_error", "param": null, "code": null}}'
version: 1
