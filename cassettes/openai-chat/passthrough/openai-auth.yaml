metadata:
  format: 1
  id: openai-chat/passthrough/openai-auth
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/Mirascope/mirascope/blob/41d433578653411dbff96c6eaca4fa869aafc931/python/tests/e2e/input/cassettes/test_authentication_error/openai_gpt_4o_completions.yaml
  why: A wrong key has the same error type as an overflow, so the type alone decides nothing.
  expected: [passthrough]
  kinds: [auth]
  model: gpt-4o-4afd
  max_tokens: 331
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4afd","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":331}'
  response:
    status:
      code: 401
      message: Unauthorized
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error": {"message": "Incorrect API key provided: invalid-*****2345. You can find your API key at https://platform.openai.com/account/api-keys.",
        "type": "invalid_request_error", "param": null, "code": "invalid_api_key"}}'
version: 1
