metadata:
  format: 1
  id: openai-responses/request-size/nginx-too-many-bytes
  protocol: openai-responses
  provider: nginx
  level: dialect
  provenance: recorded
  source: nginx 1.22.1
  why: The request is larger than the server takes.
  expected: [request_size]
  model: smol-52b7
  max_tokens: 322
  recipe: too-many-bytes
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18081/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"What is 2+2? Answer briefly."}],"max_output_tokens":19}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [text/html]
    body:
      string: "<html>\r\n<head><title>413 Request Entity Too Large</title></head>\r\n<body>\r\n<center><h1>413 Request Entity\
        \ Too Large</h1></center>\r\n<hr><center>nginx</center>\r\n</body>\r\n</html>\r\n"
version: 1
