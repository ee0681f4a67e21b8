metadata:
  format: 1
  id: bedrock/context-overflow/bedrock-prefixed
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: https://github.com/continuedev/continue/issues/6005 (The envelope is a stand-in, and the status may be one.)
  why: The overflow message behind the prefix that marks an error from the model.
  expected: [context_overflow]
  model: anthropic.claude-sonnet-4-5-557d-v1:0
  max_tokens: 597
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-557d-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":597}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-amzn-errortype: [ValidationException]
    body:
      string: '{"message": "The model returned the following errors: Input is too long for requested model."}'
version: 1
