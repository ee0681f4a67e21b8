# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/context-overflow/proxy-in-stream
  protocol: gemini
  provider: proxy
  level: hypothetical
  provenance: constructed
  source: https://github.com/crmne/ruby_llm/blob/854342e39479980a3fb237ea28ed0a1933abd590/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_gemini_gemini-2_5-flash_handles_context_length_exceeded_errors.yml
    (the wording; there it is an HTTP error); built on the envelope of https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_function_calling_gemini_gemini-2_5-flash_can_use_tools_without_parameters_in_multi-turn_streaming_conversations.yml
  why: A gateway that has already sent status 200 can only relay an overflow as an event. It is the same error.
  expected: [context_overflow]
  model: gemini-2.5-flash-6cb8
  max_tokens: 513
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-6cb8:streamGenerateContent?alt=sse
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":513}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: "data: {\"error\":{\"code\":400,\"message\":\"The input token count exceeds the maximum number of tokens allowed\
        \ (1048576).\",\"status\":\"INVALID_ARGUMENT\"}}\r\n\r\n"
version: 1
