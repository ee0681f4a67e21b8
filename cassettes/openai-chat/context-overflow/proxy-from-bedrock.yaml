# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/context-overflow/proxy-from-bedrock
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/crmne/ruby_llm/blob/e240447f584ea87f8c6da6d573bd99d0b19979b4/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_bedrock_claude-3-5-haiku_handles_context_length_exceeded_errors.yml
    (It was recorded on InvokeModel.) (the wording), https://github.com/strands-agents/harness-sdk/issues/1528 (the relaying)
  why: A gateway relays another vendor's overflow in that vendor's words, with no code that names it.
  expected: [context_overflow]
  model: gpt-4o-e5d1
  max_tokens: 844
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e5d1","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":844}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Input is too long for requested model.", "type": "invalid_request_error", "param": null,
        "code": null}}'
version: 1
