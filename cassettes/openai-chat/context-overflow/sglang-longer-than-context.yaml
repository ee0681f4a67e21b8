metadata:
  format: 1
  id: openai-chat/context-overflow/sglang-longer-than-context
  protocol: openai-chat
  provider: sglang
  level: dialect
  provenance: constructed
  source: https://github.com/BerriAI/litellm/issues/10793 (The wording is secondhand. The numbers are examples. The envelope
    is a stand-in.)
  why: An earlier wording, which has neither 'maximum' nor 'exceeds' in it.
  expected: [context_overflow]
  model: gpt-4o-8c9a
  max_tokens: 103
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8c9a","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":103}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"object": "error", "message": "The input (5000 tokens) is longer than the model''s context length (4096 tokens).",
        "type": "BadRequestError", "param": null, "code": 400}'
version: 1
