metadata:
  format: 1
  id: gemini/request-size/google-referenced-files
  protocol: gemini
  provider: google
  level: disputed
  provenance: transcribed
  source: https://github.com/googleapis/python-genai/issues/308
  why: The files of the request weigh too much, though the request itself may be small.
  expected: [request_size, passthrough]
  kinds: [bad_request]
  model: gemini-2.5-flash-029f
  max_tokens: 956
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-029f:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":956}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "The request''s total referenced files bytes are too large to be read",
        "status": "INVALID_ARGUMENT"}}'
version: 1
