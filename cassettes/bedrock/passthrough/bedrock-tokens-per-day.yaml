metadata:
  format: 1
  id: bedrock/passthrough/bedrock-tokens-per-day
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: https://github.com/anomalyco/opencode/issues/13015 (The envelope is a stand-in, and the status may be one.)
  why: The account has used its tokens for the day.
  expected: [passthrough]
  kinds: [rate_limit, quota]
  model: anthropic.claude-sonnet-4-5-4861-v1:0
  max_tokens: 691
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-4861-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":691}}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json]
      x-amzn-errortype: [ThrottlingException]
    body:
      string: '{"message": "Too many tokens per day, please wait before trying again."}'
version: 1
