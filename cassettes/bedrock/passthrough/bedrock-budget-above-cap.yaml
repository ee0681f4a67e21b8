metadata:
  format: 1
  id: bedrock/passthrough/bedrock-budget-above-cap
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: 'https://github.com/charmbracelet/crush/issues/946 (first sentence); whole message unattributed, from public GitHub
    files: measurement notes (The envelope is a stand-in, and the status may be one.)'
  why: Tokens exceed a model limit, but they are the tokens of the budget that was asked for.
  expected: [passthrough]
  kinds: [bad_request]
  model: anthropic.claude-sonnet-4-5-377f-v1:0
  max_tokens: 604
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-377f-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":604}}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      x-amzn-errortype: [ValidationException]
    body:
      string: '{"message": "The maximum tokens you requested exceeds the model limit of 10000. Try again with a maximum tokens
        value that is lower than 10000."}'
version: 1
