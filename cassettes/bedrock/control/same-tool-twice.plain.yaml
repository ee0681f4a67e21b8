# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/same-tool-twice
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/tool_choice/none_nonstreaming_no_tools.yaml
  why: Two calls to one tool are two calls. The tool's name does not tell them apart.
  expected: [ok]
  provider_reasons: [tool_use]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  - name: get_weather
    arguments:
      city: Bergen
  universal: true
  needs: [tools]
  model: us.anthropic.claude-sonnet-4-5-20250929-a92c-v1:0
  max_tokens: 428
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-a92c-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Save a note about the harbour, and look up its weather."}]}],"inferenceConfig":{"maxTokens":428},"toolConfig":{"tools":[{"toolSpec":{"name":"get_weather","description":"Get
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
      string: '{"output":{"message":{"role":"assistant","content":[{"toolUse":{"toolUseId":"tooluse_da7a0f7d54f01ad12484a19b","name":"get_weather","input":{"city":"Porto"}}},{"toolUse":{"toolUseId":"tooluse_45df4e41deded4308ed1ed45","name":"get_weather","input":{"city":"Bergen"}}}]}},"stopReason":"tool_use","usage":{"inputTokens":70,"outputTokens":33,"totalTokens":103,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
