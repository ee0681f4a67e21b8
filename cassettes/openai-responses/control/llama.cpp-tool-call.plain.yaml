metadata:
  format: 1
  id: openai-responses/control/llama.cpp-tool-call
  protocol: openai-responses
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished tool call. It must come back with its arguments.
  expected: [ok]
  provider_reasons: [completed]
  tool_calls:
  - name: get_weather
    arguments:
      city: Paris
  needs: [tools]
  model: smol-3202
  max_tokens: 204
  recipe: tool-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"smol","input":[{"role":"user","content":"Weather in Rome?"},{"type":"function_call","call_id":"example00","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call_output","call_id":"example00","output":"ok"},{"role":"user","content":"Weather in
      Oslo?"},{"type":"function_call","call_id":"example01","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"example01","output":"ok"},{"role":"user","content":"Weather
      in Paris?"}],"max_output_tokens":128,"tools":[{"type":"function","name":"get_weather","description":"Get the weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"completed_at":1798916347,"created_at":1798916347,"id":"resp_P6iaoze2cK6yw2L8A7AXt00IjpguWqsg","model":"smol","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_xBfarfSi3dmDM9kHdMsbtWA2GaD8Qv2W","name":"get_weather"}],"status":"completed","usage":{"input_tokens":233,"output_tokens":35,"total_tokens":268,"input_tokens_details":{"cached_tokens":1}}}'
version: 1
