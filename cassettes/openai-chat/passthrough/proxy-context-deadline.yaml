# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/passthrough/proxy-context-deadline
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://pkg.go.dev/context#DeadlineExceeded (the message; the envelope and the status are stand-ins)
  why: A gateway written in Go timed out. That language's 'context' is a deadline, and not the model's window.
  expected: [passthrough]
  kinds: [timeout, server]
  model: gpt-4o-e95f
  max_tokens: 894
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e95f","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":894}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "context deadline exceeded", "type": "server_error", "param": null, "code": null}}'
version: 1
