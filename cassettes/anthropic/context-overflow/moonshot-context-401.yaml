metadata:
  format: 1
  id: anthropic/context-overflow/moonshot-context-401
  protocol: anthropic
  provider: moonshot
  level: disputed
  provenance: constructed
  source: https://github.com/MoonshotAI/kimi-code/pull/2655 (the status and the wording; the envelope is secondhand and unattributed,
    from client tests on GitHub)
  why: The status and type say that the key is bad, and the message says that the window is full.
  expected: [context_overflow, passthrough]
  kinds: [auth, bad_request]
  model: claude-sonnet-4-5-cba5
  max_tokens: 122
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-cba5","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":122}'
  response:
    status:
      code: 401
      message: Unauthorized
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"type": "authentication_error", "message": "k3-256k supports only 256K context."}, "type": "error"}'
version: 1
