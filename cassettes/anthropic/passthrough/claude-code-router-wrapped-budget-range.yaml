metadata:
  format: 1
  id: anthropic/passthrough/claude-code-router-wrapped-budget-range
  protocol: anthropic
  provider: claude-code-router
  level: dialect
  provenance: constructed
  source: https://github.com/musistudio/claude-code-router/issues/184 (The envelope is a stand-in, and the status may be one.)
  why: An upstream's limit on the budget, quoted by a router. That upstream words its overflow almost the same way.
  expected: [passthrough]
  kinds: [bad_request]
  model: claude-sonnet-4-5-0cb3
  max_tokens: 342
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-0cb3","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":342}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Error from provider: {\"error\":{\"code\":\"invalid_parameter_error\",\"param\":null,\"message\":\"<400>
        InternalError.Algo.InvalidParameter: Range of max_tokens should be [1, 8192]\",\"type\":\"invalid_request_error\"}}",
        "type": "api_error", "code": "provider_response_error"}}'
version: 1
