metadata:
  format: 1
  id: openai-chat/passthrough/groq-budget-above-cap
  protocol: openai-chat
  provider: groq
  level: dialect
  provenance: constructed
  source: https://github.com/RooCodeInc/Roo-Code/issues/5729 (The envelope is a stand-in, and the status may be one.)
  why: It mentions `context_window`, but what is too large is the budget.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-2a0d
  max_tokens: 869
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-2a0d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":869}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "max_tokens must be less than or equal to 16384, the maximum value for max_tokens is
        less than the context_window for this model"}}'
version: 1
