# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/request-size/nginx-413
  protocol: bedrock
  provider: nginx
  level: dialect
  provenance: transcribed
  source: https://github.com/open-webui/open-webui/issues/3273
  why: A proxy refused the body for its size. The page is HTML, so the status is all that a client can use.
  expected: [request_size]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-43b1-v1:0
  max_tokens: 283
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-43b1-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":283}}'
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
