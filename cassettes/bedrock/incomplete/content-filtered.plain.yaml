# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/incomplete/content-filtered
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/tool_choice/none_nonstreaming_no_tools.yaml
  why: A filter stopped the reply before the model had finished.
  expected: [incomplete]
  provider_reasons: [content_filtered]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-ca7d-v1:0
  max_tokens: 636
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-ca7d-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":636}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"text":"The harbour lies below the old town, where the
        first"}]}},"stopReason":"content_filtered","usage":{"inputTokens":73,"outputTokens":19,"totalTokens":92,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
