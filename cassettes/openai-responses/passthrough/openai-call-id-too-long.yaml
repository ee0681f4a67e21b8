# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/openai-call-id-too-long
  protocol: openai-responses
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/router-for-me/CLIProxyAPIPlus/issues/430
  why: A length limit is broken, but it is the one on a call's id.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-f63a
  max_tokens: 467
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-f63a","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":467}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Invalid ''input[35].call_id'': string too long. Expected a string with maximum length
        64, but got a string with length 67 instead.", "type": "invalid_request_error", "param": "input[35].call_id", "code":
        "string_above_max_length"}}'
version: 1
