# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/access-denied-exception
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz (the exception; the message is a stand-in)
  why: The caller may not use this model.
  expected: [passthrough]
  kinds: [auth]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-790d-v1:0
  max_tokens: 463
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-790d-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":463}}'
  response:
    status:
      code: 403
      message: Forbidden
    headers:
      content-type: [application/json]
      x-amzn-errortype: ['AccessDeniedException:http://internal.amazon.com/coral/com.amazon.bedrock/']
    body:
      string: '{"message": "The request failed: access denied exception."}'
version: 1
