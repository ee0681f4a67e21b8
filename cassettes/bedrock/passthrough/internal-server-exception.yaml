# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/internal-server-exception
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz (the exception; the message is a stand-in)
  why: The server failed, and a retry may work.
  expected: [passthrough]
  kinds: [server]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-39de-v1:0
  max_tokens: 286
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-39de-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":286}}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
      x-amzn-errortype: ['InternalServerException:http://internal.amazon.com/coral/com.amazon.bedrock/']
    body:
      string: '{"message": "The request failed: internal server exception."}'
version: 1
