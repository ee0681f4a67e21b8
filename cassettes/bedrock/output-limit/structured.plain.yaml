# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/structured
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_bedrock/test_bedrock_model_max_tokens.yaml
  why: The budget ran out inside the object. The caller needs to hear that, not that some JSON was invalid.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  needs: [structured_output]
  model: us.anthropic.claude-sonnet-4-5-20250929-cea3-v1:0
  max_tokens: 486
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-cea3-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Give a title and a summary for a note about the harbour."}]}],"inferenceConfig":{"maxTokens":486}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"text":"{\"title\": \"The harbour\", \"summary\": \"Calm
        water and"}]}},"stopReason":"max_tokens","usage":{"inputTokens":87,"outputTokens":486,"totalTokens":573,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
