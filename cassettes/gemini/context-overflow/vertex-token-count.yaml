metadata:
  format: 1
  id: gemini/context-overflow/vertex-token-count
  protocol: gemini
  provider: vertex
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_vertexai_gemini-2_5-flash_handles_context_length_exceeded_errors.yml
  why: The input's token count is over the model's maximum. The status is that of any bad argument.
  expected: [context_overflow]
  model: gemini-2.5-flash-5568
  max_tokens: 778
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-5568:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":778}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"error": {"code": 400, "message": "The input token count (1250074) exceeds the maximum number of tokens allowed
        (1048576).", "status": "INVALID_ARGUMENT"}}'
version: 1
