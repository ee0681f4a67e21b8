# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/proxy-context-deadline
  protocol: anthropic
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://pkg.go.dev/context#DeadlineExceeded (the message; the envelope and the status are stand-ins)
  why: A gateway written in Go timed out. That language's 'context' is a deadline, and not the model's window.
  expected: [passthrough]
  kinds: [timeout, server]
  model: claude-sonnet-4-5-e262
  max_tokens: 806
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-e262","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":806}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "api_error", "message": "context deadline exceeded"}, "request_id": "req_8503761dbe1178719733a393"}'
version: 1
