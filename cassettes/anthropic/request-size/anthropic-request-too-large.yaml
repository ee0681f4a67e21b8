metadata:
  format: 1
  id: anthropic/request-size/anthropic-request-too-large
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/anthropics/anthropic-sdk-python/issues/938
  why: The body is over the limit in bytes. SDKs raise a class for 413 that is not their bad-request class.
  expected: [request_size]
  model: claude-sonnet-4-5-92d9
  max_tokens: 157
  deviation: The body has no top-level `type`, and the SDK does not list this type of error.
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-92d9","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":157}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"type": "request_too_large", "message": "Request exceeds the maximum size"}}'
version: 1
