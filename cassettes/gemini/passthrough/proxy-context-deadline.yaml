# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/passthrough/proxy-context-deadline
  protocol: gemini
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://pkg.go.dev/context#DeadlineExceeded (the message; the envelope and the status are stand-ins)
  why: A gateway written in Go timed out. That language's 'context' is a deadline, and not the model's window.
  expected: [passthrough]
  kinds: [timeout, server]
  model: gemini-2.5-flash-98a4
  max_tokens: 369
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-98a4:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":369}}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 500, "message": "context deadline exceeded", "status": "INTERNAL"}}'
version: 1
