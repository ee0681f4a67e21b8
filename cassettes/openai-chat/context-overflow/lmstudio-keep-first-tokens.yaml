metadata:
  format: 1
  id: openai-chat/context-overflow/lmstudio-keep-first-tokens
  protocol: openai-chat
  provider: lmstudio
  level: dialect
  provenance: constructed
  source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/546 (The envelope is a stand-in, and the status may be
    one.)
  why: An earlier wording of the same overflow. The swapped words are the server's own.
  expected: [context_overflow]
  model: gpt-4o-2a11
  max_tokens: 929
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-2a11","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":929}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": "Trying to keep the first 111490 tokens when context the overflows. However, the model is loaded
        with context length of only 32768 tokens, which is not enough. Try to load the model with a larger context length,
        or provide a shorter input"}'
version: 1
