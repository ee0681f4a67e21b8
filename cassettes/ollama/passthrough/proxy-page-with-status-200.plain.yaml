# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/passthrough/proxy-page-with-status-200
  protocol: ollama
  provider: proxy
  level: disputed
  provenance: constructed
  source: https://www.rfc-editor.org/rfc/rfc6585#section-6.1 (proxies that intercept; the page is a stand-in)
  why: A proxy answers with its sign-in page and status 200. Some SDKs hand that back, and it is no reply.
  expected: [passthrough, incomplete]
  kinds: [connection, server, auth]
  model: qwen3-vl:8b-a524
  max_tokens: 669
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-a524","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":669}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/html]
    body:
      string: <html><body><h1>Sign in to continue</h1></body></html>
version: 1
