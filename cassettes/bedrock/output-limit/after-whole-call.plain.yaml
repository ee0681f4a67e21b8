# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/output-limit/after-whole-call
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: constructed
  source: botocore/data/bedrock-runtime/2023-09-30/service-2.json.gz
  why: One call is whole and the budget ran out in the next. Running the first alone would do half of the plan.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: anthropic.claude-sonnet-4-5-1c68-v1:0
  max_tokens: 106
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-5-1c68-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Save a note about the harbour, and look up its weather."}]}],"inferenceConfig":{"maxTokens":106},"toolConfig":{"tools":[{"toolSpec":{"name":"get_weather","description":"Get
      the weather in a city.","inputSchema":{"json":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}}},{"toolSpec":{"name":"write_file","description":"Write
      text to a file.","inputSchema":{"json":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}}}]}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output": {"message": {"role": "assistant", "content": [{"toolUse": {"toolUseId": "tooluse_7c2f5b397e8676d49d33c63a",
        "name": "get_weather", "input": {"city": "Porto"}}}, {"toolUse": {"toolUseId": "tooluse_47a142987f990326721458a8",
        "name": "write_file", "input": {"path": "harbour.txt"}}}]}}, "stopReason": "max_tokens", "usage": {"inputTokens":
        21, "outputTokens": 106, "totalTokens": 127}, "metrics": {"latencyMs": 250}}'
version: 1
