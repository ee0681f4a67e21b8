metadata:
  format: 1
  id: openai-chat/context-overflow/ds4-configured-context
  protocol: openai-chat
  provider: ds4
  level: dialect
  provenance: transcribed
  source: https://github.com/aaif-goose/goose/issues/11048
  why: The message compares two figures, and only the code says that a limit was exceeded.
  expected: [context_overflow]
  model: gpt-4o-e969
  max_tokens: 764
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e969","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":764}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Prompt has 49231 tokens, but the configured context size is 49152 tokens", "code": "context_length_exceeded",
        "n_prompt_tokens": 49231, "n_ctx": 49152}}'
version: 1
