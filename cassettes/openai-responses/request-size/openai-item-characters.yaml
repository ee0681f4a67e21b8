metadata:
  format: 1
  id: openai-responses/request-size/openai-item-characters
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: transcribed
  source: https://github.com/VectorlyApp/bluebox/issues/31
  why: One input item has too many characters. Compaction would remove it, but the window is not what was exceeded.
  expected: [request_size, passthrough]
  kinds: [bad_request]
  model: gpt-4o-c9fa
  max_tokens: 677
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c9fa","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":677}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Invalid ''input[0].content'': string too long. Expected a string with maximum length
        10485760, but got a string with length 62114761 instead.", "type": "invalid_request_error", "param": "input[0].content",
        "code": "string_above_max_length"}}'
version: 1
