metadata:
  format: 1
  id: anthropic/control/llama.cpp-tool-call
  protocol: anthropic
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished tool call. It must come back with its arguments.
  expected: [ok]
  provider_reasons: [tool_use]
  tool_calls:
  - name: get_weather
    arguments:
      city: Paris
  needs: [tools]
  model: smol-90f1
  max_tokens: 412
  recipe: tool-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2023-06-01']
    body: '{"model":"smol","messages":[{"role":"user","content":[{"type":"text","text":"Weather in Rome?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"example00","name":"get_weather","input":{"city":"Rome"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"example00","content":[{"type":"text","text":"ok"}]},{"type":"text","text":"Weather
      in Oslo?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"example01","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"example01","content":[{"type":"text","text":"ok"}]},{"type":"text","text":"Weather
      in Paris?"}]}],"max_tokens":128,"tools":[{"name":"get_weather","description":"Get the weather","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"id":"chatcmpl-m4KsYoabFjtYKt5VoZPGcOqjiUtN4Hny","type":"message","role":"assistant","content":[{"type":"tool_use","id":"lrziT6I8lhCStwajLn6zW9dlmBuaXYS5","name":"get_weather","input":{"city":"Paris"}}],"model":"smol","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":1,"input_tokens":232,"output_tokens":35}}'
version: 1
