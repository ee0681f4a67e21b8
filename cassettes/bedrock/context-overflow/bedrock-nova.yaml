metadata:
  format: 1
  id: bedrock/context-overflow/bedrock-nova
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_bedrock_amazon_nova-2-lite-v1_0_handles_context_length_exceeded_errors.yml
  why: Nova models word an overflow in their own way, inside the exception for any bad request.
  expected: [context_overflow]
  model: anthropic.claude-sonnet-4-5-26b1-v1:0
  max_tokens: 142
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-26b1-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":142}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-amzn-errortype: ['ValidationException:http://internal.amazon.com/coral/com.amazon.bedrock/']
    body:
      string: '{"message": "The model returned the following errors: Input Tokens Exceeded: Number of input tokens exceeds
        maximum length. Please update the input to try again."}'
version: 1
