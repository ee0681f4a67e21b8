metadata:
  format: 1
  id: openai-chat/request-size/openresty-413
  protocol: openai-chat
  provider: openresty
  level: dialect
  provenance: transcribed
  source: https://github.com/CosmosShadow/gptpdf/issues/33; https://github.com/Doriandarko/deepseek-engineer/issues/18 (The
    content type is assumed.)
  why: A gateway refused the body for its size, with a page of HTML.
  expected: [request_size]
  universal: true
  model: gpt-4o-2f36
  max_tokens: 573
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-2f36","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":573}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [text/html]
    body:
      string: |
        <html>
        <head><title>413 Request Entity Too Large</title></head>
        <body>
        <center><h1>413 Request Entity Too Large</h1></center>
        <hr><center>openresty</center>
        </body>
        </html>
version: 1
