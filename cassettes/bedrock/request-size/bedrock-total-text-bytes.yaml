metadata:
  format: 1
  id: bedrock/request-size/bedrock-total-text-bytes
  protocol: bedrock
  provider: bedrock
  level: disputed
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/99e95941556c5783f4116378ab0ab58baaf2f0f8/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_bedrock_anthropic_claude-3-5-haiku-20241022-v1_0_handles_context_length_exceeded_errors.yml
    (It was recorded on InvokeModel.)
  why: The limit is in bytes, but so much text is over any window as well. Both outcomes shorten the history.
  expected: [request_size, context_overflow]
  model: anthropic.claude-sonnet-4-5-0f7a-v1:0
  max_tokens: 293
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-0f7a-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":293}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-amzn-errortype: ['ValidationException:http://internal.amazon.com/coral/com.amazon.bedrock/']
    body:
      string: '{"message": "too many total text bytes: 10000002 > 9000000"}'
version: 1
