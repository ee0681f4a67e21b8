metadata:
  format: 1
  id: openai-chat/passthrough/openai-unknown-model
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/cassettes/test_model_name_suggestions/test_model_name_suggestion[openai-chat].yaml
  why: The model does not exist, and no change to the history helps.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-6813
  max_tokens: 396
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-6813","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":396}'
  response:
    status:
      code: 404
      message: Not Found
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error": {"code": "model_not_found", "message": "The model `gpt-5.2-proo` does not exist or you do not have
        access to it.", "param": null, "type": "invalid_request_error"}}'
version: 1
