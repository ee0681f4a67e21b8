# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/context-overflow/proxy-from-anthropic
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_anthropic_claude-haiku-4-5_handles_context_length_exceeded_errors.yml
    (the wording), https://github.com/strands-agents/harness-sdk/issues/1528 (the relaying)
  why: A gateway relays another vendor's overflow in that vendor's words, with no code that names it.
  expected: [context_overflow]
  model: gpt-4o-8505
  max_tokens: 701
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8505","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":701}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "prompt is too long: 3333404 tokens > 200000 maximum", "type": "invalid_request_error",
        "param": null, "code": null}}'
version: 1
