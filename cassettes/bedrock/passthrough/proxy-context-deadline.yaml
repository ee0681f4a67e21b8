# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/proxy-context-deadline
  protocol: bedrock
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://pkg.go.dev/context#DeadlineExceeded (the message; the envelope and the status are stand-ins)
  why: A gateway written in Go timed out. That language's 'context' is a deadline, and not the model's window.
  expected: [passthrough]
  kinds: [timeout, server]
  model: us.anthropic.claude-sonnet-4-5-20250929-5a3c-v1:0
  max_tokens: 987
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-5a3c-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":987}}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
      x-amzn-errortype: ['InternalServerException:http://internal.amazon.com/coral/com.amazon.bedrock/']
    body:
      string: '{"message": "context deadline exceeded"}'
version: 1
