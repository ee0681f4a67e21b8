metadata:
  format: 1
  id: openai-chat/context-overflow/deepinfra-input-length-500
  protocol: openai-chat
  provider: deepinfra
  level: dialect
  provenance: transcribed
  source: https://github.com/langchain-ai/langchain/pull/25671
  why: An overflow with the status of a server error. Retrying it unchanged can never work.
  expected: [context_overflow]
  model: gpt-4o-7d3d
  max_tokens: 843
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-7d3d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":843}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Requested input length 99009 exceeds maximum input length 8192"}}'
version: 1
