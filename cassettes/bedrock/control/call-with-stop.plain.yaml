# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/call-with-stop
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: https://github.com/strands-agents/harness-sdk/issues/644; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/tool_choice/none_nonstreaming_no_tools.yaml
  why: Some models end a whole call with `end_turn`. It must be kept all the same.
  expected: [ok]
  provider_reasons: [end_turn]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: us.anthropic.claude-sonnet-4-5-20250929-067f-v1:0
  max_tokens: 191
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-067f-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Save a note about the harbour, and look up its weather."}]}],"inferenceConfig":{"maxTokens":191},"toolConfig":{"tools":[{"toolSpec":{"name":"get_weather","description":"Get
      the weather in a city.","inputSchema":{"json":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}}}},{"toolSpec":{"name":"write_file","description":"Write text to a file.","inputSchema":{"json":{"type":"object","properties":{"path":{"type":"string","description":"Where
      to write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}}}]}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"toolUse":{"toolUseId":"tooluse_f461fb7bc0f8010653098248","name":"get_weather","input":{"city":"Porto"}}}]}},"stopReason":"end_turn","usage":{"inputTokens":79,"outputTokens":18,"totalTokens":97,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
