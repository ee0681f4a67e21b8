metadata:
  format: 1
  id: openai-chat/passthrough/cloudflare-502
  protocol: openai-chat
  provider: cloudflare
  level: dialect
  provenance: constructed
  source: 'Unattributed, from public GitHub files: the same page in several client tests and one pasted error (The wording
    is secondhand.)'
  why: A gateway's page of HTML that has nothing to do with size.
  expected: [passthrough]
  kinds: [server, connection]
  universal: true
  model: gpt-4o-05f0
  max_tokens: 979
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-05f0","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":979}'
  response:
    status:
      code: 502
      message: Bad Gateway
    headers:
      content-type: [text/html]
    body:
      string: |
        <html>
        <head><title>502 Bad Gateway</title></head>
        <body>
        <center><h1>502 Bad Gateway</h1></center>
        <hr><center>cloudflare</center>
        </body>
        </html>
version: 1
