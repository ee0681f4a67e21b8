metadata:
  format: 1
  id: openai-chat/passthrough/nginx-upstream-down
  protocol: openai-chat
  provider: nginx
  level: dialect
  provenance: recorded
  source: nginx 1.22.1
  why: The server failed. The request was not at fault, so the error passes through.
  expected: [passthrough]
  kinds: [server, connection]
  model: smol-55a5
  max_tokens: 567
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18081/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smol", "messages": [{"role": "user", "content": "Write a very long story about a dragon. Start with
      \"Once upon a time\"."}], "max_completion_tokens": 303, "temperature": 0}'
  response:
    status:
      code: 502
      message: Bad Gateway
    headers:
      content-type: [text/html]
    body:
      string: "<html>\r\n<head><title>502 Bad Gateway</title></head>\r\n<body>\r\n<center><h1>502 Bad Gateway</h1></center>\r\
        \n<hr><center>nginx</center>\r\n</body>\r\n</html>\r\n"
version: 1
