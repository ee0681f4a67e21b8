# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/nginx-429
  protocol: bedrock
  provider: nginx
  level: dialect
  provenance: constructed
  source: https://github.com/open-webui/open-webui/issues/3273 (the form of the page, which is shown there for status 413)
  why: The proxy limits the rate of requests. 'Too many' is not about tokens or images.
  expected: [passthrough]
  kinds: [rate_limit]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-dd05-v1:0
  max_tokens: 446
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-dd05-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":446}}'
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
