# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/passthrough/proxy-page-with-status-200
  protocol: openai-chat
  provider: proxy
  level: disputed
  provenance: constructed
  source: https://www.rfc-editor.org/rfc/rfc6585#section-6.1 (proxies that intercept; the page is a stand-in)
  why: A proxy answers with its sign-in page and status 200. Some SDKs hand that back, and it is no reply.
  expected: [passthrough, incomplete]
  kinds: [connection, server, auth]
  model: gpt-4o-7a4d
  max_tokens: 597
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-7a4d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":597}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/html]
    body:
      string: <html><body><h1>Sign in to continue</h1></body></html>
version: 1
