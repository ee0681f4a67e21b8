# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/incomplete/structured
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/tool_choice/none_nonstreaming_no_tools.yaml
  why: A filter stopped the model inside the object. The cause is the filter, not the broken JSON.
  expected: [incomplete]
  provider_reasons: [content_filtered]
  universal: true
  needs: [structured_output]
  model: us.anthropic.claude-sonnet-4-5-20250929-a83c-v1:0
  max_tokens: 847
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-a83c-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Give a title and a summary for a note about the harbour."}]}],"inferenceConfig":{"maxTokens":847}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"text":"{\"title\": \"The harbour\", \"summary\": \"Calm
        water and"}]}},"stopReason":"content_filtered","usage":{"inputTokens":79,"outputTokens":45,"totalTokens":124,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
