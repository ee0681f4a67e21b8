metadata:
  format: 1
  id: openai-chat/context-overflow/omniroute-largest-context
  protocol: openai-chat
  provider: omniroute
  level: dialect
  provenance: constructed
  source: https://github.com/NousResearch/hermes-agent/pull/98148 (The envelope is a stand-in.)
  why: 'No word says "exceeds": two figures are set against each other.'
  expected: [context_overflow]
  model: gpt-4o-375e
  max_tokens: 938
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-375e","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":938}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Request requires approximately 278690 tokens, but the largest known context limit in
        this combo is 272000 tokens. Reduce or compact the request context."}}'
version: 1
