# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/openai-budget-below-minimum
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: https://github.com/vectorize-io/hindsight/issues/58 (there it is Azure's body, inside a gateway's error)
  why: The budget is a bad parameter. None of it was used, so this is no output limit.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-c5e3
  max_tokens: 211
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c5e3","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":211}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Invalid ''max_output_tokens'': integer below minimum value. Expected a value >= 16,
        but got 10 instead.", "type": "invalid_request_error", "param": "max_output_tokens", "code": "integer_below_min_value"}}'
version: 1
