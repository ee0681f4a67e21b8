metadata:
  format: 1
  id: anthropic/passthrough/litellm-upstream-down
  protocol: anthropic
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The server failed. The request was not at fault, so the error passes through.
  expected: [passthrough]
  kinds: [server, connection]
  model: smol-9e15
  max_tokens: 417
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model": "smol", "messages": [{"role": "user", "content": [{"type": "text", "text": "Write a very long story about
      a dragon. Start with \"Once upon a time\"."}]}], "max_tokens": 303, "temperature": 0}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"type":"error","error":{"type":"api_error","message":"litellm.InternalServerError: InternalServerError: OpenAIException
        - Cannot connect to host 127.0.0.1:18080 ssl:<ssl.SSLContext object at 0x7f7725877bd0> [Connect call failed (''127.0.0.1'',
        18080)]\n\nLiteLLM: model group ''smol'' failed with the error above. No fallback was attempted."}}'
version: 1
