metadata:
  format: 1
  id: gemini/passthrough/vertex-resource-exhausted
  protocol: gemini
  provider: vertex
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/ac4d5d722b3b98d68a611f56027c4f23c7cac997/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_vertexai_gemini-2_5-flash_handles_context_length_exceeded_errors.yml
  why: What is exhausted is capacity or quota, not the window.
  expected: [passthrough]
  kinds: [rate_limit, quota]
  model: gemini-2.5-flash-3c81
  max_tokens: 651
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-3c81:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":651}}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"error": {"code": 429, "message": "Resource has been exhausted (e.g. check quota).", "status": "RESOURCE_EXHAUSTED"}}'
version: 1
