metadata:
  format: 1
  id: bedrock/passthrough/bedrock-tool-name-too-long
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: https://github.com/openclaw/openclaw/issues/12892 (The envelope is a stand-in, and the status may be one.)
  why: A length limit is broken, but it is the one on a tool's name.
  expected: [passthrough]
  kinds: [bad_request]
  model: anthropic.claude-sonnet-4-5-facc-v1:0
  max_tokens: 337
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-facc-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":337}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-amzn-errortype: [ValidationException]
    body:
      string: '{"message": "2 validation errors detected: Value at ''messages.73.member.content.2.member.toolUse.name'' failed
        to satisfy constraint: Member must have length less than or equal to 64; Value at ''messages.73.member.content.2.member.toolUse.name''
        failed to satisfy constraint: Member must satisfy regular expression pattern: [a-zA-Z0-9_-]+"}'
version: 1
