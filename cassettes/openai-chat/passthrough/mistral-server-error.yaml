metadata:
  format: 1
  id: openai-chat/passthrough/mistral-server-error
  protocol: openai-chat
  provider: mistral
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/e240447f584ea87f8c6da6d573bd99d0b19979b4/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_mistral_mistral-small-latest_handles_context_length_exceeded_errors.yml
  why: A server error in a flat body. It gives no reason to touch the history.
  expected: [passthrough]
  kinds: [server]
  model: gpt-4o-5354
  max_tokens: 509
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-5354","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":509}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"object": "error", "message": "Service unavailable.", "type": "internal_server_error", "param": null, "code":
        "1000"}'
version: 1
