# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/context-overflow/model-context-window-exceeded
  protocol: bedrock
  provider: bedrock
  level: disputed
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/tool_choice/none_nonstreaming_no_tools.yaml
  why: The window filled while the model wrote. A larger budget cannot help, and a shorter history can.
  expected: [context_overflow, incomplete]
  provider_reasons: [model_context_window_exceeded]
  universal: true
  model: us.anthropic.claude-sonnet-4-5-20250929-bc05-v1:0
  max_tokens: 394
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-bc05-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Describe the harbour in one sentence."}]}],"inferenceConfig":{"maxTokens":394}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"text":"The harbour lies below the old town, where the
        first"}]}},"stopReason":"model_context_window_exceeded","usage":{"inputTokens":77,"outputTokens":36,"totalTokens":113,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
