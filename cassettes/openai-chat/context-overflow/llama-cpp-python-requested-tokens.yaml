metadata:
  format: 1
  id: openai-chat/context-overflow/llama-cpp-python-requested-tokens
  protocol: openai-chat
  provider: llama-cpp-python
  level: dialect
  provenance: constructed
  source: https://github.com/fynnfluegge/doc-comments-ai/issues/54 (The envelope is a stand-in, and the status may be one.)
  why: The prompt needs more tokens than the window has.
  expected: [context_overflow]
  model: gpt-4o-c2ca
  max_tokens: 542
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c2ca","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":542}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Requested tokens (590) exceed context window of 512"}}'
version: 1
