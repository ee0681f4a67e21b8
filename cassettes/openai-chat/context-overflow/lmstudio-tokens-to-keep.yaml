metadata:
  format: 1
  id: openai-chat/context-overflow/lmstudio-tokens-to-keep
  protocol: openai-chat
  provider: lmstudio
  level: dialect
  provenance: transcribed
  source: https://github.com/Gitlawb/openclaude/issues/353
  why: The prompt is longer than the window with which the model was loaded. `error` is a bare string.
  expected: [context_overflow]
  model: gpt-4o-e03d
  max_tokens: 446
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e03d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":446}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "The number of tokens to keep from the initial prompt is greater than the context length (n_keep:
        13055>= n_ctx: 4096). Try to load the model with a larger context length, or provide a shorter input."}'
version: 1
