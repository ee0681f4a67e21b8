metadata:
  format: 1
  id: anthropic/context-overflow/mlx-serve-prompt-exceeds-context
  protocol: anthropic
  provider: mlx-serve
  level: dialect
  provenance: constructed
  source: https://github.com/ddalcu/mlx-serve/issues/66 (The envelope is a stand-in, and the status may be one.)
  why: A local server on Anthropic's protocol, whose overflow does not say 'prompt is too long'.
  expected: [context_overflow]
  model: claude-sonnet-4-5-c12e
  max_tokens: 439
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-c12e","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":439}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "Prompt exceeds maximum context length"}}'
version: 1
