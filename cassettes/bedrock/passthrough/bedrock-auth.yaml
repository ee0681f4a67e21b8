metadata:
  format: 1
  id: bedrock/passthrough/bedrock-auth
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_error_handling_with_bedrock_amazon_nova-2-lite-v1_0_raises_appropriate_auth_error.yml
  why: The token in question is a credential.
  expected: [passthrough]
  kinds: [auth]
  model: anthropic.claude-sonnet-4-5-1985-v1:0
  max_tokens: 761
  deviation: The exception comes from AWS itself, and the service model does not list it.
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-1985-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":761}}'
  response:
    status:
      code: 403
      message: Forbidden
    headers:
      content-type: [application/json]
      x-amzn-errortype: ['UnrecognizedClientException:http://internal.amazon.com/coral/com.amazon.coral.service/']
    body:
      string: '{"message": "The security token included in the request is invalid."}'
version: 1
