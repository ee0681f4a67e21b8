# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/context-overflow/proxy-from-gemini
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/crmne/ruby_llm/blob/854342e39479980a3fb237ea28ed0a1933abd590/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_gemini_gemini-2_5-flash_handles_context_length_exceeded_errors.yml
    (the wording), https://github.com/strands-agents/harness-sdk/issues/1528 (the relaying)
  why: A gateway relays another vendor's overflow in that vendor's words, with no code that names it.
  expected: [context_overflow]
  model: gpt-4o-099f
  max_tokens: 241
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-099f","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":241}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "The input token count exceeds the maximum number of tokens allowed (1048576).", "type":
        "invalid_request_error", "param": null, "code": null}}'
version: 1
