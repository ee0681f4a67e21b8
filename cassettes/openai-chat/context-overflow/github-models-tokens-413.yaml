metadata:
  format: 1
  id: openai-chat/context-overflow/github-models-tokens-413
  protocol: openai-chat
  provider: github-models
  level: dialect
  provenance: constructed
  source: https://github.com/cline/cline/issues/995 (The envelope is a stand-in, and the status may be one.)
  why: The status and 'Request body too large' suggest bytes, but the limit is given in tokens.
  expected: [context_overflow]
  model: gpt-4o-72de
  max_tokens: 661
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-72de","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":661}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Request body too large for meta-llama-3-70b-instruct model. Max size: 8000 tokens."}}'
version: 1
