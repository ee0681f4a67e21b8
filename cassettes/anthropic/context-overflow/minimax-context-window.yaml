metadata:
  format: 1
  id: anthropic/context-overflow/minimax-context-window
  protocol: anthropic
  provider: minimax
  level: dialect
  provenance: constructed
  source: https://github.com/agentscope-ai/QwenPaw/issues/1873 (The envelope is a stand-in, and the status may be one.)
  why: A compatible server keeps Anthropic's envelope and has its own words for an overflow.
  expected: [context_overflow]
  model: claude-sonnet-4-5-e648
  max_tokens: 371
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-e648","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":371}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "invalid params, context window exceeds
        limit (2013)"}}'
version: 1
