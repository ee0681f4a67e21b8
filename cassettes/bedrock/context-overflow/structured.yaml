# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/context-overflow/structured
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/e240447f584ea87f8c6da6d573bd99d0b19979b4/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_bedrock_claude-3-5-haiku_handles_context_length_exceeded_errors.yml
    (It was recorded on InvokeModel.)
  why: A request for an object often takes another path through an adapter, which must notice an overflow too.
  expected: [context_overflow]
  needs: [structured_output]
  model: us.anthropic.claude-sonnet-4-5-20250929-d686-v1:0
  max_tokens: 602
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-d686-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Give a title and a summary for a note about the harbour."}]}],"inferenceConfig":{"maxTokens":602}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-amzn-errortype: ['ValidationException:http://internal.amazon.com/coral/com.amazon.bedrock/']
    body:
      string: '{"message": "Input is too long for requested model."}'
version: 1
