# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/context-overflow/proxy-from-anthropic-500
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_anthropic_claude-haiku-4-5_handles_context_length_exceeded_errors.yml
    (the wording), https://github.com/continuedev/continue/issues/5896 (the relaying)
  why: A gateway relays another vendor's overflow in that vendor's words, with the status of a server error.
  expected: [context_overflow]
  model: gpt-4o-cb3d
  max_tokens: 247
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-cb3d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":247}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "prompt is too long: 3333404 tokens > 200000 maximum", "type": "server_error", "param":
        null, "code": null}}'
version: 1
