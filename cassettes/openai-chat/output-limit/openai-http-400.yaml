metadata:
  format: 1
  id: openai-chat/output-limit/openai-http-400
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: 'Unattributed, from public GitHub files: full body in one client test, the first sentence in nine other files, several
    of them incident notes (The wording is secondhand.)'
  why: A reasoning model spent its budget, and the server says so with an HTTP error in place of a finish reason.
  expected: [output_limit]
  model: gpt-4o-8925
  max_tokens: 414
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8925","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":414}'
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
