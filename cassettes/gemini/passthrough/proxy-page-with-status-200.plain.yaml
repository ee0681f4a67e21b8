# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/passthrough/proxy-page-with-status-200
  protocol: gemini
  provider: proxy
  level: disputed
  provenance: constructed
  source: https://www.rfc-editor.org/rfc/rfc6585#section-6.1 (proxies that intercept; the page is a stand-in)
  why: A proxy answers with its sign-in page and status 200. Some SDKs hand that back, and it is no reply.
  expected: [passthrough, incomplete]
  kinds: [connection, server, auth]
  model: gemini-2.5-flash-9761
  max_tokens: 967
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9761:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":967}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/html]
    body:
      string: <html><body><h1>Sign in to continue</h1></body></html>
version: 1
