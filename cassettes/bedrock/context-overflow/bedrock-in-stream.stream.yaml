metadata:
  format: 1
  id: bedrock/context-overflow/bedrock-in-stream
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: https://github.com/aws-samples/bedrock-chat/issues/95 (The envelope is a stand-in, and the status may be one. It
    was seen on InvokeModelWithResponseStream.)
  why: The overflow is an exception frame after status 200, which a handler for `ValidationException` does not catch.
  expected: [context_overflow]
  model: anthropic.claude-sonnet-4-5-1c16-v1:0
  max_tokens: 227
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-1c16-v1%3A0/converse-stream
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":227}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/vnd.amazon.eventstream]
    body:
      string: !!binary |
        AAAApQAAAGHnUJ5BDzpleGNlcHRpb24tdHlwZQcAE3ZhbGlkYXRpb25FeGNlcHRpb24NOmNvbnRl
        bnQtdHlwZQcAEGFwcGxpY2F0aW9uL2pzb24NOm1lc3NhZ2UtdHlwZQcACWV4Y2VwdGlvbnsibWVz
        c2FnZSI6IklucHV0IGlzIHRvbyBsb25nIGZvciByZXF1ZXN0ZWQgbW9kZWwuIn2DQe89
version: 1
