# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/proxy-json-with-status-200
  protocol: anthropic
  provider: proxy
  level: disputed
  provenance: constructed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai/test_invalid_response.yaml
    (seen there on Chat Completions)
  why: A base URL that is wrong can lead to a service that answers anything with JSON. That is no reply.
  expected: [passthrough, incomplete]
  kinds: [connection, server, bad_request]
  model: claude-sonnet-4-5-aa40
  max_tokens: 867
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-aa40","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":867}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"method": "POST", "contentType": "application/json"}'
version: 1
