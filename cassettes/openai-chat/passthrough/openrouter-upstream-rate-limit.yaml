metadata:
  format: 1
  id: openai-chat/passthrough/openrouter-upstream-rate-limit
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openrouter/test_openrouter_errors_raised.yaml
  why: The wrapper that can hide an upstream overflow here hides a rate limit.
  expected: [passthrough]
  kinds: [rate_limit]
  model: gpt-4o-20dd
  max_tokens: 907
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-20dd","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":907}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 429, "message": "Provider returned error", "metadata": {"provider_name": "Google", "raw":
        "google/gemini-2.0-flash-exp:free is temporarily rate-limited upstream. Please retry shortly, or add your own key
        to accumulate your rate limits: https://openrouter.ai/settings/integrations"}}, "user_id": "user_REDACTED"}'
version: 1
