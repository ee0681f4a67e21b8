# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/context-overflow/structured
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/854342e39479980a3fb237ea28ed0a1933abd590/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_gemini_gemini-2_5-flash_handles_context_length_exceeded_errors.yml
  why: A request for an object often takes another path through an adapter, which must notice an overflow too.
  expected: [context_overflow]
  needs: [structured_output]
  model: gemini-2.5-flash-4889
  max_tokens: 102
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-4889:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Give a title and a summary for a note about the harbour."}]}],"generationConfig":{"maxOutputTokens":102}}'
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
