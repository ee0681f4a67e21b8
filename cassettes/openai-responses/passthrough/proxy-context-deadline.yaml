# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/proxy-context-deadline
  protocol: openai-responses
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://pkg.go.dev/context#DeadlineExceeded (the message; the envelope and the status are stand-ins)
  why: A gateway written in Go timed out. That language's 'context' is a deadline, and not the model's window.
  expected: [passthrough]
  kinds: [timeout, server]
  model: gpt-4o-01ce
  max_tokens: 182
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-01ce","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":182}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "context deadline exceeded", "type": "server_error", "param": null, "code": null}}'
version: 1
