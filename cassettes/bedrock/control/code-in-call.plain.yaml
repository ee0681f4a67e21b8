# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: bedrock/control/code-in-call
  protocol: bedrock
  provider: bedrock
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/bedrock/tool_choice/required_forces_function_call.yaml
  why: White space inside an argument is part of the file that the tool writes.
  expected: [ok]
  provider_reasons: [tool_use]
  tool_calls:
  - name: write_file
    arguments:
      path: tide.py
      content: "    def tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"
  universal: true
  needs: [tools]
  model: us.anthropic.claude-sonnet-4-5-20250929-1f1c-v1:0
  max_tokens: 853
interactions:
- request:
    method: POST
    uri: https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-5-20250929-1f1c-v1%3A0/converse
    headers:
      content-type: [application/json]
    body: '{"messages":[{"role":"user","content":[{"text":"Save a note about the harbour, and look up its weather."}]}],"inferenceConfig":{"maxTokens":853},"toolConfig":{"tools":[{"toolSpec":{"name":"write_file","description":"Write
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
      string: '{"output":{"message":{"role":"assistant","content":[{"toolUse":{"toolUseId":"tooluse_4fd0cff249ce2cb5a4eb1dbe","name":"write_file","input":{"path":"tide.py","content":"    def
        tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"}}}]}},"stopReason":"tool_use","usage":{"inputTokens":85,"outputTokens":14,"totalTokens":99,"serverToolUsage":{}},"metrics":{"latencyMs":250}}'
version: 1
