# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/passthrough/announced-call-missing
  protocol: bedrock
  provider: bedrock
  level: hypothetical
  provenance: constructed
  source: https://github.com/NousResearch/hermes-agent/pull/69630 (seen there on GitHub Copilot's Chat Completions); built
    on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/tool_choice/none_nonstreaming_no_tools.yaml
  why: The reason announces a call, and none came. The words that lead up to it are not the answer.
  expected: [passthrough, incomplete]
  kinds: [server]
  provider_reasons: [tool_use]
  universal: true
  needs: [tools]
  model: us.anthropic.claude-sonnet-4-5-20250929-66f4-v1:0
  max_tokens: 971
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-66f4-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Save a note about the harbour, and look up its weather."}]}],"inferenceConfig":{"maxTokens":971},"toolConfig":{"tools":[{"toolSpec":{"name":"write_file","description":"Write
      text to a file.","inputSchema":{"json":{"type":"object","properties":{"path":{"type":"string","description":"Where to
      write.","default":"notes.txt"},"content":{"type":"string","description":"The text to write.","default":""}}}}}},{"toolSpec":{"name":"get_weather","description":"Get
      the weather in a city.","inputSchema":{"json":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}}}}]}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"output":{"message":{"role":"assistant","content":[{"text":"I will look up the weather first."}]}},"stopReason":"tool_use","usage":{"inputTokens":80,"outputTokens":21,"totalTokens":101,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
