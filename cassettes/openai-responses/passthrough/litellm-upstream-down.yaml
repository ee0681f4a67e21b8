metadata:
  format: 1
  id: openai-responses/passthrough/litellm-upstream-down
  protocol: openai-responses
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The server failed. The request was not at fault, so the error passes through.
  expected: [passthrough]
  kinds: [server, connection]
  model: smol-154f
  max_tokens: 648
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model": "smol", "input": [{"role": "user", "content": "Write a very long story about a dragon. Start with \"Once
      upon a time\"."}], "max_output_tokens": 303, "temperature": 0}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Cannot connect to
        host REDACTED:18080 ssl:<ssl.SSLContext object at 0x7f7725877bd0> [Connect call failed (''REDACTED'', 18080)]\n\nLiteLLM:
        model group ''smol'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
version: 1
