metadata:
  format: 1
  id: anthropic/request-size/litellm-upstream-413
  protocol: anthropic
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The request is larger than the server takes.
  expected: [request_size]
  model: smol-nginx-859d
  max_tokens: 369
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"smol-nginx","messages":[{"role":"user","content":[{"type":"text","text":"Write a very long story about
      a dragon. Start with \"Once upon a time\".Write a very long story about a dragon. Start with \"Once upon a time\".Write
      a very long story about a dragon. Start with \"Once upon a time\".Write a very long story about a dragon.  [1,399,500
      characters left out] a dragon. Start with \"Once upon a time\".Write a very long story about a dragon. Start with \"Once
      upon a time\".Write a very long story about a dragon. Start with \"Once upon a time\".Write a very long story about
      a dragon. Start with \"Once upon a time\"."}]}],"max_tokens":303,"temperature":0}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [application/json]
    body:
      string: '{"type":"error","error":{"type":"request_too_large","message":"litellm.APIError: APIError: OpenAIException
        - <html>\r\n<head><title>413 Request Entity Too Large</title></head>\r\n<body>\r\n<center><h1>413 Request Entity Too
        Large</h1></center>\r\n<hr><center>nginx</center>\r\n</body>\r\n</html>\r\n\n\nLiteLLM: model group ''smol-nginx''
        failed with the error above. No fallback was attempted."}}'
version: 1
