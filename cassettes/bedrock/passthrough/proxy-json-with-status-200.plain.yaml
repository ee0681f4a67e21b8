# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/proxy-json-with-status-200
  protocol: bedrock
  provider: proxy
  level: disputed
  provenance: constructed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai/test_invalid_response.yaml
    (seen there on Chat Completions)
  why: A base URL that is wrong can lead to a service that answers anything with JSON. That is no reply.
  expected: [passthrough, incomplete]
  kinds: [connection, server, bad_request]
  model: us.anthropic.claude-sonnet-4-5-20250929-524f-v1:0
  max_tokens: 709
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-524f-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":709}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"method": "POST", "contentType": "application/json"}'
version: 1
