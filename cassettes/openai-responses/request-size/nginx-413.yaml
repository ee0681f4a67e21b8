# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/request-size/nginx-413
  protocol: openai-responses
  provider: nginx
  level: dialect
  provenance: transcribed
  source: https://github.com/open-webui/open-webui/issues/3273
  why: A proxy refused the body for its size. The page is HTML, so the status is all that a client can use.
  expected: [request_size]
  universal: true
  model: gpt-4o-18e8
  max_tokens: 476
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-18e8","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":476}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [text/html]
    body:
      string: "<html>\r\n<head><title>413 Request Entity Too Large</title></head>\r\n<body>\r\n<center><h1>413 Request Entity\
        \ Too Large</h1></center>\r\n<hr><center>nginx/1.26.1</center>\r\n</body>\r\n</html>\r\n"
version: 1
