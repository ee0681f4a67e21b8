metadata:
  format: 1
  id: openai-chat/output-limit/azure-http-400
  protocol: openai-chat
  provider: azure
  level: dialect
  provenance: transcribed
  source: https://github.com/decolua/9router/issues/972 (Seen through a relay. Unattributed reports have it from OpenAI too.)
  why: A reasoning model spent its budget, and the server says so with an HTTP error in place of a finish reason.
  expected: [output_limit]
  model: gpt-4o-c2d8
  max_tokens: 993
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c2d8","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":993}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Could not finish the message because max_tokens or model output limit was reached. Please
        try again with higher max_tokens.", "type": "invalid_request_error", "param": null, "code": null}}'
version: 1
