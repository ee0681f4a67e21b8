metadata:
  format: 1
  id: gemini/context-overflow/vertex-unable-to-submit
  protocol: gemini
  provider: vertex
  level: dialect
  provenance: constructed
  source: https://github.com/google-gemini/gemini-cli/issues/19727 (The numbers are examples, the closing link is left out,
    and the envelope is a stand-in.)
  why: An earlier wording of the overflow, which opens like Vertex's parameter errors.
  expected: [context_overflow]
  model: gemini-2.5-flash-1951
  max_tokens: 677
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-1951:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":677}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "Unable to submit request because the input token count is 3601938 but model
        only supports up to 1000000. Reduce the input token count and try again. You can also use the CountTokens API to calculate
        prompt token count and billable characters.", "status": "INVALID_ARGUMENT"}}'
version: 1
