metadata:
  format: 1
  id: bedrock/passthrough/bedrock-too-many-tokens
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: https://github.com/earendil-works/pi/pull/2699; https://github.com/crewAIInc/crewAI/pull/7613 (The envelope is a
    stand-in, and the status may be one.)
  why: '''Too many tokens'' is throttling here. Waiting cures it, and dropping history only loses work.'
  expected: [passthrough]
  kinds: [rate_limit]
  model: anthropic.claude-sonnet-4-5-f697-v1:0
  max_tokens: 278
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-f697-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":278}}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json]
      x-amzn-errortype: [ThrottlingException]
    body:
      string: '{"message": "Too many tokens, please wait before trying again."}'
version: 1
