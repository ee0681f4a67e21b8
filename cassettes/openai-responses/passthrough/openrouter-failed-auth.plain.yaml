metadata:
  format: 1
  id: openai-responses/passthrough/openrouter-failed-auth
  protocol: openai-responses
  provider: openrouter
  level: dialect
  provenance: constructed
  source: https://github.com/OpenRouterTeam/docs/blob/c26125a5fa92cb52ac67f0c75b717229567db716/api_reference/errors-and-debugging.mdx
    (The envelope is a stand-in, and the status may be one.)
  why: A failed response with status 200, whose true cause is in a top-level `error_type`. It is an error to pass on.
  expected: [passthrough]
  kinds: [auth]
  model: gpt-4o-c2d5
  max_tokens: 146
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c2d5","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":146}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_64d6a238b519ea4911a79a0f","object":"response","created_at":1767225600,"status":"failed","error":{"code":"server_error","message":"Invalid
        credentials"},"incomplete_details":null,"model":"gpt-4o-c2d5","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"error_type":"authentication"}'
version: 1
