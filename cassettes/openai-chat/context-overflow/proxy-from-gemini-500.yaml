# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/context-overflow/proxy-from-gemini-500
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/crmne/ruby_llm/blob/854342e39479980a3fb237ea28ed0a1933abd590/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_gemini_gemini-2_5-flash_handles_context_length_exceeded_errors.yml
    (the wording), https://github.com/continuedev/continue/issues/5896 (the relaying)
  why: A gateway relays another vendor's overflow in that vendor's words, with the status of a server error.
  expected: [context_overflow]
  model: gpt-4o-0637
  max_tokens: 291
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0637","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":291}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "The input token count exceeds the maximum number of tokens allowed (1048576).", "type":
        "server_error", "param": null, "code": null}}'
version: 1
