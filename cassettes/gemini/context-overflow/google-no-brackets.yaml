metadata:
  format: 1
  id: gemini/context-overflow/google-no-brackets
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/google-gemini/gemini-cli/issues/15184
  why: The overflow message with one number and no brackets.
  expected: [context_overflow]
  model: gemini-2.5-flash-0042
  max_tokens: 749
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-0042:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":749}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "The input token count exceeds the maximum number of tokens allowed 1048576.",
        "status": "INVALID_ARGUMENT"}}'
version: 1
