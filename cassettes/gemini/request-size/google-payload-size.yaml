metadata:
  format: 1
  id: gemini/request-size/google-payload-size
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/MaKTaiL/gemini-srt-translator/issues/63 (The numbers are examples.)
  why: What 'exceeds the limit' is counted in bytes, though the status is 400.
  expected: [request_size]
  model: gemini-2.5-flash-8c97
  max_tokens: 276
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-8c97:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":276}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "Request payload size exceeds the limit: 20971520 bytes.", "status": "INVALID_ARGUMENT"}}'
version: 1
