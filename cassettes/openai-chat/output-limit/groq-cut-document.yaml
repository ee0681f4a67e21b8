metadata:
  format: 1
  id: openai-chat/output-limit/groq-cut-document
  protocol: openai-chat
  provider: groq
  level: disputed
  provenance: constructed
  source: Secondhand and unattributed, from the notes of several clients on GitHub. The message is cut short.
  why: The budget ended inside a JSON reply. Only `failed_generation` says so, so the error may also pass through.
  expected: [output_limit, passthrough]
  kinds: [bad_request]
  needs: [structured_output]
  model: gpt-4o-73a8
  max_tokens: 443
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-73a8","messages":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_completion_tokens":443}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Failed to generate JSON.", "code": "json_validate_failed", "failed_generation": "max
        completion tokens reached before generating a valid document"}}'
version: 1
