# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/whole-sentence
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_bedrock/test_bedrock_model_max_tokens.yaml
  why: The budget ran out just after a full stop. The text looks finished, and only the reason says that it is not.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-e921-v1:0
  max_tokens: 193
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-e921-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":193}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"text":"The harbour is calm, and the fishing boats are
        coming in."}]}},"stopReason":"max_tokens","usage":{"inputTokens":81,"outputTokens":193,"totalTokens":274,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
