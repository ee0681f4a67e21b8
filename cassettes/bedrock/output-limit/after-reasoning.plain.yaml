# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/after-reasoning
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/tool_choice/none_nonstreaming_no_tools.yaml
  why: The reasoning ended, and the budget ran out in the answer. One finished part does not finish the reply.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-d3df-v1:0
  max_tokens: 578
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-d3df-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":578}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"reasoningContent":{"reasoningText":{"text":"The question
        is about a harbour, so one plain sentence will do.","signature":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="}}},{"text":"The
        harbour lies below the old town, where the first"}]}},"stopReason":"max_tokens","usage":{"inputTokens":56,"outputTokens":578,"totalTokens":634,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
