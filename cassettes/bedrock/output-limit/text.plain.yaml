# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/text
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_bedrock/test_bedrock_model_max_tokens.yaml
  why: The budget ran out in the middle of a sentence. The input fitted, so a summary would not help.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-da20-v1:0
  max_tokens: 697
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-da20-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":697}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"text":"The harbour lies below the old town, where the
        first"}]}},"stopReason":"max_tokens","usage":{"inputTokens":52,"outputTokens":697,"totalTokens":749,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
