metadata:
  format: 1
  id: openai-responses/passthrough/openai-bad-temperature
  protocol: openai-responses
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai_responses/test_openai_responses_model_http_error.yaml
  why: A parameter is out of range, with the same status and type as an overflow.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-8db7
  max_tokens: 722
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8db7","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":722}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": "decimal_below_min_value", "message": "Invalid ''temperature'': decimal below minimum value.
        Expected a value >= 0, but got -1 instead.", "param": "temperature", "type": "invalid_request_error"}}'
version: 1
