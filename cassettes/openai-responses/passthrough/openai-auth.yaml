# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/openai-auth
  protocol: openai-responses
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_error_handling_with_openai_gpt-5-nano_raises_appropriate_auth_error.yml
  why: The key is not accepted, though the type is that of a bad request.
  expected: [passthrough]
  kinds: [auth]
  model: gpt-4o-da6c
  max_tokens: 351
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-da6c","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":351}'
  response:
    status:
      code: 401
      message: Unauthorized
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Incorrect API key provided: invalid-key. You can find your API key at https://platform.openai.com/account/api-keys.",
        "type": "invalid_request_error", "param": null, "code": "invalid_api_key"}}'
version: 1
