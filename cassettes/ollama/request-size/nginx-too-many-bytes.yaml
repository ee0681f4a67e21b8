metadata:
  format: 1
  id: ollama/request-size/nginx-too-many-bytes
  protocol: ollama
  provider: nginx
  level: dialect
  provenance: recorded
  source: nginx 1.22.1
  why: The request is larger than the server takes.
  expected: [request_size]
  model: smol-5b15
  max_tokens: 336
  recipe: too-many-bytes
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18081/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"What is 2+2? Answer briefly."}],"stream":false,"options":{"num_predict":19}}'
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
