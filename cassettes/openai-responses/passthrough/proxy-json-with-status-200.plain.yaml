# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/proxy-json-with-status-200
  protocol: openai-responses
  provider: proxy
  level: disputed
  provenance: constructed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai/test_invalid_response.yaml
    (seen there on Chat Completions)
  why: A base URL that is wrong can lead to a service that answers anything with JSON. That is no reply.
  expected: [passthrough, incomplete]
  kinds: [connection, server, bad_request]
  model: gpt-4o-491e
  max_tokens: 586
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-491e","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":586}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"method": "POST", "contentType": "application/json"}'
version: 1
