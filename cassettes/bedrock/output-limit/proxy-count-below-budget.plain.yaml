# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/proxy-count-below-budget
  protocol: bedrock
  provider: proxy
  level: hypothetical
  provenance: constructed
  source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/2335 (the count; there the protocol is Chat Completions);
    built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/tool_choice/none_nonstreaming_no_tools.yaml
  why: The count is one token short of the budget. The reason decides, and `max_tokens` is what was sent.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  model: us.anthropic.claude-sonnet-4-5-20250929-80f4-v1:0
  max_tokens: 997
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-80f4-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":997}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"text":"The harbour lies below the old town, where the
        first"}]}},"stopReason":"max_tokens","usage":{"inputTokens":65,"outputTokens":996,"totalTokens":1061,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
