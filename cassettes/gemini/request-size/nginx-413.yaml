# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: gemini/request-size/nginx-413
  protocol: gemini
  provider: nginx
  level: dialect
  provenance: transcribed
  source: https://github.com/open-webui/open-webui/issues/3273
  why: A proxy refused the body for its size. The page is HTML, so the status is all that a client can use.
  expected: [request_size]
  universal: true
  model: gemini-2.5-flash-6993
  max_tokens: 186
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-6993:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":186}}'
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
