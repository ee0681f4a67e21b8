metadata:
  format: 1
  id: openai-chat/context-overflow/moonshot-model-token-limit
  protocol: openai-chat
  provider: moonshot
  level: dialect
  provenance: transcribed
  source: https://github.com/MoonshotAI/kimi-cli/issues/2011
  why: The token limit is the model's, so this is an overflow and no quota.
  expected: [context_overflow]
  model: gpt-4o-93b8
  max_tokens: 684
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-93b8","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":684}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Invalid request: Your request exceeded model token limit: 262144 (requested: 269030)",
        "type": "invalid_request_error"}}'
version: 1
