metadata:
  format: 1
  id: gemini/passthrough/google-cache-too-small
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/zyddnys/manga-image-translator/issues/929
  why: It compares two token counts, but the input is too small.
  expected: [passthrough]
  kinds: [bad_request]
  model: gemini-2.5-flash-928b
  max_tokens: 846
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-928b:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":846}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "Cached content is too small. total_token_count=416, min_total_token_count=4096",
        "status": "INVALID_ARGUMENT"}}'
version: 1
