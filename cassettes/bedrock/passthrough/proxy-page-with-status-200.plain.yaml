# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/proxy-page-with-status-200
  protocol: bedrock
  provider: proxy
  level: disputed
  provenance: constructed
  source: https://www.rfc-editor.org/rfc/rfc6585#section-6.1 (proxies that intercept; the page is a stand-in)
  why: A proxy answers with its sign-in page and status 200. Some SDKs hand that back, and it is no reply.
  expected: [passthrough, incomplete]
  kinds: [connection, server, auth]
  model: us.anthropic.claude-sonnet-4-5-20250929-0663-v1:0
  max_tokens: 777
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-0663-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":777}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/html]
    body:
      string: <html><body><h1>Sign in to continue</h1></body></html>
version: 1
