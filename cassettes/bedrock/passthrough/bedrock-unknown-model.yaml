metadata:
  format: 1
  id: bedrock/passthrough/bedrock-unknown-model
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/open-telemetry/opentelemetry-python-contrib/blob/466ae4c00de77d1f54f77a9600f1d08eba2306b5/instrumentation/opentelemetry-instrumentation-botocore/tests/cassettes/test_converse_with_invalid_model.yaml
  why: A wrong model id raises the same exception as an overflow.
  expected: [passthrough]
  kinds: [bad_request]
  model: anthropic.claude-sonnet-4-5-ead5-v1:0
  max_tokens: 254
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-ead5-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":254}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-amzn-errortype: ['ValidationException:http://internal.amazon.com/coral/com.amazon.bedrock/']
    body:
      string: '{"message": "The provided model identifier is invalid."}'
version: 1
