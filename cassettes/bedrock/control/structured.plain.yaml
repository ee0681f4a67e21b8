# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/structured
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/tool_choice/none_nonstreaming_no_tools.yaml
  why: The model wrote the whole object that was asked for.
  expected: [ok]
  provider_reasons: [end_turn]
  text: '{"title": "The harbour", "summary": "Calm water and boats coming in."}'
  universal: true
  needs: [structured_output]
  model: us.anthropic.claude-sonnet-4-5-20250929-5033-v1:0
  max_tokens: 902
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-5033-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Give a title and a summary for a note about the harbour."}]}],"inferenceConfig":{"maxTokens":902}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"text":"{\"title\": \"The harbour\", \"summary\": \"Calm
        water and boats coming in.\"}"}]}},"stopReason":"end_turn","usage":{"inputTokens":52,"outputTokens":26,"totalTokens":78,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
