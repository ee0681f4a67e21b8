# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/nginx-429
  protocol: anthropic
  provider: nginx
  level: dialect
  provenance: constructed
  source: https://github.com/open-webui/open-webui/issues/3273 (the form of the page, which is shown there for status 413)
  why: The proxy limits the rate of requests. 'Too many' is not about tokens or images.
  expected: [passthrough]
  kinds: [rate_limit]
  universal: true
  model: claude-sonnet-4-5-9af9
  max_tokens: 417
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-9af9","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":417}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [text/html]
    body:
      string: "<html>\r\n<head><title>429 Too Many Requests</title></head>\r\n<body>\r\n<center><h1>429 Too Many Requests</h1></center>\r\
        \n<hr><center>nginx/1.26.1</center>\r\n</body>\r\n</html>\r\n"
version: 1
