metadata:
  format: 1
  id: openai-responses/context-overflow/openrouter-invalid-prompt
  protocol: openai-responses
  provider: openrouter
  level: dialect
  provenance: constructed
  source: https://github.com/OpenRouterTeam/docs/blob/c26125a5fa92cb52ac67f0c75b717229567db716/api_reference/errors-and-debugging.mdx
    (the code and the type; the message and the status are stand-ins)
  why: The code is the one for a blocked prompt. The top-level `error_type` says that the cause is the window.
  expected: [context_overflow]
  model: gpt-4o-5f59
  max_tokens: 252
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-5f59","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":252}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_4aa46076f3022b7e3d28bc01","object":"response","created_at":1767225600,"status":"failed","error":{"code":"invalid_prompt","message":"Provider
        returned error"},"incomplete_details":null,"model":"gpt-4o-5f59","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"error_type":"context_length_exceeded"}'
version: 1
