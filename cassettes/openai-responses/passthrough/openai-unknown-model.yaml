# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/openai-unknown-model
  protocol: openai-responses
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/error_envelope/nonexistent_model_error_preserves_status_and_body.yaml
  why: The model does not exist. On this protocol that is a 400, as an overflow is.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-dcc1
  max_tokens: 889
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-dcc1","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":889}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "The requested model ''gpt-harbour'' does not exist.", "type": "invalid_request_error",
        "param": "model", "code": "model_not_found"}}'
version: 1
