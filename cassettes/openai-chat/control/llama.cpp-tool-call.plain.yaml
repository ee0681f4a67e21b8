metadata:
  format: 1
  id: openai-chat/control/llama.cpp-tool-call
  protocol: openai-chat
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished tool call. It must come back with its arguments.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: get_weather
    arguments:
      city: Paris
  needs: [tools]
  model: smol-1d9c
  max_tokens: 251
  recipe: tool-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Weather in Rome?"},{"role":"assistant","content":null,"tool_calls":[{"id":"example00","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"example00","content":"ok"},{"role":"user","content":"Weather in Oslo?"},{"role":"assistant","content":null,"tool_calls":[{"id":"example01","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"example01","content":"ok"},{"role":"user","content":"Weather in Paris?"}],"max_tokens":128,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\":
        \"Paris\"}"},"id":"mdAh4zEUu76GDYOH5BCcJXgCOcULn5kJ"}]}}],"created":1798916282,"model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":233,"total_tokens":268,"prompt_tokens_details":{"cached_tokens":1}},"id":"chatcmpl-r8NbJVrIDHZv5uEpMbgDcRTXnn5f6jBF","timings":{"cache_n":1,"prompt_n":232,"prompt_ms":1974.855,"prompt_per_token_ms":8.512306034482759,"prompt_per_second":117.47697932253254,"predicted_n":35,"predicted_ms":2486.095,"predicted_per_token_ms":71.03128571428572,"predicted_per_second":14.07830352420161}}'
version: 1
