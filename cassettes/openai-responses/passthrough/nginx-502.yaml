# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/nginx-502
  protocol: openai-responses
  provider: nginx
  level: dialect
  provenance: constructed
  source: https://github.com/open-webui/open-webui/issues/3273 (the form of the page, which is shown there for status 413)
  why: The proxy could not reach the server. An HTML page is not always about size.
  expected: [passthrough]
  kinds: [server, connection]
  universal: true
  model: gpt-4o-9fb2
  max_tokens: 898
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9fb2","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":898}'
  response:
    status:
      code: 502
      message: Bad Gateway
    headers:
      content-type: [text/html]
    body:
      string: "<html>\r\n<head><title>502 Bad Gateway</title></head>\r\n<body>\r\n<center><h1>502 Bad Gateway</h1></center>\r\
        \n<hr><center>nginx/1.26.1</center>\r\n</body>\r\n</html>\r\n"
version: 1
