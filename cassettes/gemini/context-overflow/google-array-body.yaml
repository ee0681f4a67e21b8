metadata:
  format: 1
  id: gemini/context-overflow/google-array-body
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/google-gemini/gemini-cli/issues/13006 (It came from the Code Assist endpoint.)
  why: The usual error object comes as the only item of an array.
  expected: [context_overflow]
  model: gemini-2.5-flash-83f2
  max_tokens: 546
  deviation: The body is an array, where the SDK declares an object.
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-83f2:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":546}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '[{"error": {"code": 400, "message": "The input token count (1054016) exceeds the maximum number of tokens allowed
        (1048576).", "errors": [{"message": "The input token count (1054016) exceeds the maximum number of tokens allowed
        (1048576).", "domain": "global", "reason": "badRequest"}], "status": "INVALID_ARGUMENT"}}]'
version: 1
