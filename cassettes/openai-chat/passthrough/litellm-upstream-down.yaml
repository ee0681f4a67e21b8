metadata:
  format: 1
  id: openai-chat/passthrough/litellm-upstream-down
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The server failed. The request was not at fault, so the error passes through.
  expected: [passthrough]
  kinds: [server, connection]
  model: smol-4161
  max_tokens: 350
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smol", "messages": [{"role": "user", "content": "Write a very long story about a dragon. Start with
      \"Once upon a time\"."}], "max_completion_tokens": 303, "temperature": 0}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error":{"message":"litellm.InternalServerError: InternalServerError: OpenAIException - Connection error.\n\nLiteLLM:
        model group ''smol'' failed with the error above. No fallback was attempted.","type":"internal_server_error","param":null,"code":"500"}}'
version: 1
