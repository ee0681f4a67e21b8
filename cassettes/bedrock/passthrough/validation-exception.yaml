# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/validation-exception
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz (the exception; the message is a stand-in)
  why: Most bad requests are not overflows, though an overflow has this type too.
  expected: [passthrough]
  kinds: [bad_request]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-a4dd-v1:0
  max_tokens: 796
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-a4dd-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":796}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-amzn-errortype: ['ValidationException:http://internal.amazon.com/coral/com.amazon.bedrock/']
    body:
      string: '{"message": "The request failed: validation exception."}'
version: 1
