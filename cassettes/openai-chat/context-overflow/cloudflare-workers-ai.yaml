metadata:
  format: 1
  id: openai-chat/context-overflow/cloudflare-workers-ai
  protocol: openai-chat
  provider: cloudflare
  level: dialect
  provenance: constructed
  source: https://github.com/cloudflare/cloudflare-docs/issues/29731 (The envelope is a stand-in, and the status may be one.)
  why: The prompt and the budget together pass the window. The closing advice names `max_tokens`, but a shorter prompt fits.
  expected: [context_overflow]
  model: gpt-4o-fe63
  max_tokens: 693
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-fe63","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":693}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "AiError: This model''s maximum context length is 131072 tokens. However, you requested
        16000 output tokens and your prompt contains at least 115073 input tokens, for a total of at least 131073 tokens.
        Please reduce the length of the input prompt or reduce max_tokens."}}'
version: 1
