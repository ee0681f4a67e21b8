metadata:
  format: 1
  id: anthropic/passthrough/vertex-thinking-budget
  protocol: anthropic
  provider: vertex
  level: dialect
  provenance: transcribed
  source: https://github.com/router-for-me/CLIProxyAPI/issues/413
  why: Two budgets contradict each other. Only the link speaks of the context window.
  expected: [passthrough]
  kinds: [bad_request]
  model: claude-sonnet-4-5-8fcb
  max_tokens: 404
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-8fcb","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":404}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "`max_tokens` must be greater than
        `thinking.budget_tokens`. Please consult our documentation at https://docs.claude.com/en/docs/build-with-claude/extended-thinking#max-tokens-and-context-window-size"}}'
version: 1
