metadata:
  format: 1
  id: bedrock/context-overflow/bedrock-claude
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: https://github.com/daisuke-awaji/moca/issues/254 (The envelope is a stand-in, and the status may be one.)
  why: Claude's own overflow message, relayed as a validation error.
  expected: [context_overflow]
  model: anthropic.claude-sonnet-4-5-7319-v1:0
  max_tokens: 774
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-7319-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":774}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-amzn-errortype: [ValidationException]
    body:
      string: '{"message": "The model returned the following errors: prompt is too long: 200049 tokens > 200000 maximum"}'
version: 1
