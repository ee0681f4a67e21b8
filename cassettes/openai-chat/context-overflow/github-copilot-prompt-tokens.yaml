metadata:
  format: 1
  id: openai-chat/context-overflow/github-copilot-prompt-tokens
  protocol: openai-chat
  provider: github-copilot
  level: dialect
  provenance: transcribed
  source: https://github.com/microsoft/copilot-intellij-feedback/issues/94 (The numbers are examples.)
  why: The prompt is over the model's limit, under a code that no other server uses.
  expected: [context_overflow]
  model: gpt-4o-bd40
  max_tokens: 618
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-bd40","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":618}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "prompt token count of 64505 exceeds the limit of 64000", "code": "model_max_prompt_tokens_exceeded"}}'
version: 1
