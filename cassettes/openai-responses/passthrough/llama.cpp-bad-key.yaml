metadata:
  format: 1
  id: openai-responses/passthrough/llama.cpp-bad-key
  protocol: openai-responses
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The key is wrong. No shorter input or larger budget cures that, so the error passes through.
  expected: [passthrough]
  kinds: [auth]
  model: smol-5170
  max_tokens: 225
  recipe: bad-key
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"What is 2+2? Answer briefly."}],"max_output_tokens":19}'
  response:
    status:
      code: 401
      message: Unauthorized
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error":{"message":"Invalid API Key","type":"authentication_error","code":401}}'
version: 1
