# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/server-tool-then-call
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_bedrock/test_bedrock_model_with_code_execution_tool.yaml
  why: The first `toolUse` is the server's own, and its result follows. Only the second is for the client to run.
  expected: [ok]
  provider_reasons: [tool_use]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  only_if_asked: server_tools
  universal: true
  needs: [tools]
  model: us.anthropic.claude-sonnet-4-5-20250929-5dce-v1:0
  max_tokens: 623
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-5dce-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Save a note about the harbour, and look up its weather."}]}],"inferenceConfig":{"maxTokens":623},"toolConfig":{"tools":[{"toolSpec":{"name":"get_weather","description":"Get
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
      string: '{"output":{"message":{"role":"assistant","content":[{"toolUse":{"toolUseId":"tooluse_a8fc3e6b7a22e1a94c0f6d470","name":"nova_code_interpreter","input":{"snippet":"6
        + 6"},"type":"server_tool_use"}},{"toolResult":{"toolUseId":"tooluse_a8fc3e6b7a22e1a94c0f6d470","content":[{"json":{"stdOut":"12","stdErr":"","exitCode":0,"isError":false}}],"status":"success","type":"nova_code_interpreter_result"}},{"toolUse":{"toolUseId":"tooluse_a8fc3e6b7a22e1a94c0f6d47","name":"get_weather","input":{"city":"Porto"},"type":"tool_use"}}]}},"stopReason":"tool_use","usage":{"inputTokens":60,"outputTokens":43,"totalTokens":103,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
