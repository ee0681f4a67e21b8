metadata:
  format: 1
  id: openai-chat/request-size/litellm-upstream-413
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The request is larger than the server takes.
  expected: [request_size]
  model: smol-nginx-f4f3
  max_tokens: 356
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol-nginx","messages":[{"role":"user","content":"Write a very long story about a dragon. Start with
      \"Once upon a time\".Write a very long story about a dragon. Start with \"Once upon a time\".Write a very long story
      about a dragon. Start with \"Once upon a time\".Write a very long story about a dragon.  [1,399,500 characters left
      out] a dragon. Start with \"Once upon a time\".Write a very long story about a dragon. Start with \"Once upon a time\".Write
      a very long story about a dragon. Start with \"Once upon a time\".Write a very long story about a dragon. Start with
      \"Once upon a time\"."}],"max_completion_tokens":303,"temperature":0}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.APIError: APIError: OpenAIException - Error code: 413\n\nLiteLLM: model group
        ''smol-nginx'' failed with the error above. No fallback was attempted.","type":"invalid_request_error","param":null,"code":"413"}}'
version: 1
