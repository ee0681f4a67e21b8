# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/service-unavailable-exception
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz (the exception; the message is a stand-in)
  why: The service is busy, and a retry may work.
  expected: [passthrough]
  kinds: [server, rate_limit]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-0d0c-v1:0
  max_tokens: 926
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-0d0c-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":926}}'
  response:
    status:
      code: 503
      message: Service Unavailable
    headers:
      content-type: [application/json]
      x-amzn-errortype: ['ServiceUnavailableException:http://internal.amazon.com/coral/com.amazon.bedrock/']
    body:
      string: '{"message": "The request failed: service unavailable exception."}'
version: 1
