# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/passthrough/nginx-429
  protocol: gemini
  provider: nginx
  level: dialect
  provenance: constructed
  source: https://github.com/open-webui/open-webui/issues/3273 (the form of the page, which is shown there for status 413)
  why: The proxy limits the rate of requests. 'Too many' is not about tokens or images.
  expected: [passthrough]
  kinds: [rate_limit]
  universal: true
  model: gemini-2.5-flash-9734
  max_tokens: 254
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-9734:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":254}}'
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
