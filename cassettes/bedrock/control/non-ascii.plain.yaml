# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/non-ascii
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/tool_choice/none_nonstreaming_no_tools.yaml
  why: Text outside ASCII must come through unchanged.
  expected: [ok]
  provider_reasons: [end_turn]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-dfb9-v1:0
  max_tokens: 677
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-dfb9-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":677}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊."}]}},"stopReason":"end_turn","usage":{"inputTokens":73,"outputTokens":23,"totalTokens":96,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
