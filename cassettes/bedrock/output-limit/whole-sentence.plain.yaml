# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/whole-sentence
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz
  why: The budget ran out just after a full stop. The text looks finished, and only the reason says that it is not.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  model: anthropic.claude-sonnet-4-5-e921-v1:0
  max_tokens: 193
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-e921-v1%3A0/converse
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
      string: '{"output": {"message": {"role": "assistant", "content": [{"text": "The harbour is calm, and the fishing boats
        are coming in."}]}}, "stopReason": "max_tokens", "usage": {"inputTokens": 21, "outputTokens": 193, "totalTokens":
        214}, "metrics": {"latencyMs": 250}}'
version: 1
