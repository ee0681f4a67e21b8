metadata:
  format: 1
  id: ollama/control/ollama-tool-call
  protocol: ollama
  provider: ollama
  level: core
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: An ordinary finished tool call. It must come back with its arguments.
  expected: [ok]
  provider_reasons: [stop]
  tool_calls:
  - name: get_weather
    arguments:
      city: Paris
  needs: [tools]
  model: smol-092d
  max_tokens: 142
  recipe: tool-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Weather in Rome?"},{"role":"assistant","content":"","tool_calls":[{"id":"example00","function":{"name":"get_weather","arguments":{"city":"Rome"}}}]},{"role":"tool","content":"ok","tool_name":"get_weather","tool_call_id":"example00"},{"role":"user","content":"Weather
      in Oslo?"},{"role":"assistant","content":"","tool_calls":[{"id":"example01","function":{"name":"get_weather","arguments":{"city":"Oslo"}}}]},{"role":"tool","content":"ok","tool_name":"get_weather","tool_call_id":"example01"},{"role":"user","content":"Weather
      in Paris?"}],"stream":true,"options":{"num_predict":128,"temperature":0},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"truncate":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"smol","created_at":"2027-01-02T19:01:25.557796291Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_6dcgih9i","function":{"index":0,"name":"get_weather","arguments":{"city":"Paris"}}}]},"done":false}
        {"model":"smol","created_at":"2027-01-02T19:01:25.750097377Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":912723332,"load_duration":84519485,"prompt_eval_count":203,"prompt_eval_duration":22942601,"eval_count":31,"eval_duration":718760620}
    chunks: [231, 290]
version: 1
