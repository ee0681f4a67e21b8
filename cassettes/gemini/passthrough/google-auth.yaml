metadata:
  format: 1
  id: gemini/passthrough/google-auth
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_error_handling_with_gemini_gemini-2_5-flash_raises_appropriate_auth_error.yml
  why: A wrong key gets the very status and code that an overflow gets.
  expected: [passthrough]
  kinds: [auth, bad_request]
  model: gemini-2.5-flash-9106
  max_tokens: 267
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9106:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":267}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"error": {"code": 400, "message": "API key not valid. Please pass a valid API key.", "status": "INVALID_ARGUMENT",
        "details": [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID", "domain": "googleapis.com",
        "metadata": {"service": "generativelanguage.googleapis.com"}}, {"@type": "type.googleapis.com/google.rpc.LocalizedMessage",
        "locale": "en-US", "message": "API key not valid. Please pass a valid API key."}]}}'
version: 1
