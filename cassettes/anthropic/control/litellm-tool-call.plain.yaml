metadata:
  format: 1
  id: anthropic/control/litellm-tool-call
  protocol: anthropic
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished tool call. It must come back with its arguments.
  expected: [ok]
  provider_reasons: [tool_use]
  tool_calls:
  - name: get_weather
    arguments:
      city: Paris
  needs: [tools]
  model: smol-6a4d
  max_tokens: 467
  recipe: tool-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/messages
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
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDozODZmMDY3MGM5MjhhZmVhYmRhYmQxYzY4NjFmYWZmNDMzMmUzMmY2ZWVlZjdlMTFjNzliMjgwZmYwZjcwZjU1O3Jlc3BvbnNlX2lkOnJlc3Bfb2VObnhRTEh0TGp3WXlIeXdzR3p0SzRxdzNKYm9YeXU=","type":"message","role":"assistant","model":"smol","stop_sequence":null,"usage":{"input_tokens":232,"output_tokens":35,"cache_read_input_tokens":1},"content":[{"type":"tool_use","id":"fc_zZZIDjVGuXkCjmybLpHkcPiY9J2ausL7","name":"get_weather","input":{"city":"Paris"}}],"stop_reason":"tool_use","stop_details":null}'
version: 1
