metadata:
  format: 1
  id: openai-chat/passthrough/openai-tool-description-too-long
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/getsentry/sentry-mcp/issues/106
  why: It has the code of an oversized message, but the string is a tool's description and no part of the history.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-9b3a
  max_tokens: 943
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9b3a","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":943}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Invalid ''tools[13].function.description'': string too long. Expected a string with
        maximum length 1024, but got a string with length 1103 instead.", "type": "invalid_request_error", "param": "tools[13].function.description",
        "code": "string_above_max_length"}}'
version: 1
