# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/request-size/nginx-413
  protocol: ollama
  provider: nginx
  level: dialect
  provenance: transcribed
  source: https://github.com/open-webui/open-webui/issues/3273
  why: A proxy refused the body for its size. The page is HTML, so the status is all that a client can use.
  expected: [request_size]
  universal: true
  model: qwen3-vl:8b-6d88
  max_tokens: 399
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-6d88","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":399}}'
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
