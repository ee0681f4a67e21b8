metadata:
  format: 1
  id: gemini/context-overflow/google-no-count
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/854342e39479980a3fb237ea28ed0a1933abd590/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_gemini_gemini-2_5-flash_handles_context_length_exceeded_errors.yml
  why: The overflow message without the input's count, which breaks a pattern that expects two numbers.
  expected: [context_overflow]
  model: gemini-2.5-flash-71bc
  max_tokens: 374
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-71bc:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":374}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"error": {"code": 400, "message": "The input token count exceeds the maximum number of tokens allowed (1048576).",
        "status": "INVALID_ARGUMENT"}}'
version: 1
