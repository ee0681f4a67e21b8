# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/passthrough/nginx-429
  protocol: ollama
  provider: nginx
  level: dialect
  provenance: constructed
  source: https://github.com/open-webui/open-webui/issues/3273 (the form of the page, which is shown there for status 413)
  why: The proxy limits the rate of requests. 'Too many' is not about tokens or images.
  expected: [passthrough]
  kinds: [rate_limit]
  universal: true
  model: qwen3-vl:8b-062d
  max_tokens: 969
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-062d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":969}}'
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
