metadata:
  format: 1
  id: openai-chat/passthrough/openrouter-guardrail
  protocol: openai-chat
  provider: openrouter
  level: disputed
  provenance: transcribed
  source: https://github.com/OpenRouterTeam/docs/blob/c26125a5fa92cb52ac67f0c75b717229567db716/api_reference/errors-and-debugging.mdx
  why: A guardrail blocked the request with the status of a permission error. Either reading is fair.
  expected: [passthrough, incomplete]
  kinds: [bad_request, auth]
  model: gpt-4o-8c68
  max_tokens: 782
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8c68","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":782}'
  response:
    status:
      code: 403
      message: Forbidden
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 403, "message": "Request blocked: prompt injection patterns detected", "metadata": {"patterns":
        ["ignore all previous instructions"]}}}'
version: 1
