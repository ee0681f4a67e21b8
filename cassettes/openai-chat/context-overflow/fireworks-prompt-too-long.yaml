metadata:
  format: 1
  id: openai-chat/context-overflow/fireworks-prompt-too-long
  protocol: openai-chat
  provider: fireworks
  level: dialect
  provenance: constructed
  source: 'Unattributed, from public GitHub files: incident note naming api.fireworks.ai (The envelope is a stand-in, and
    the status may be one. It was seen on the embeddings endpoint.)'
  why: The prompt's length is set against the window, with no unit given.
  expected: [context_overflow]
  model: gpt-4o-5c26
  max_tokens: 323
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-5c26","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":323}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "The prompt is too long: 42774, model maximum context length: 40959"}}'
version: 1
