metadata:
  format: 1
  id: gemini/passthrough/vertex-budget-range
  protocol: gemini
  provider: vertex
  level: dialect
  provenance: constructed
  source: https://github.com/stackblitz-labs/bolt.diy/issues/955 (The envelope is a stand-in, and the status may be one.)
  why: The budget is outside the allowed range. It opens with the same words as an overflow.
  expected: [passthrough]
  kinds: [bad_request]
  model: gemini-2.5-flash-587a
  max_tokens: 397
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-587a:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":397}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "Unable to submit request because it has a maxOutputTokens value of 655360
        but the supported range is from 1 (inclusive) to 8193 (exclusive). Update the value and try again.", "status": "INVALID_ARGUMENT"}}'
version: 1
