metadata:
  format: 1
  id: openai-chat/control/litellm-tool-call
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished tool call. It must come back with its arguments.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: get_weather
    arguments:
      city: Paris
  needs: [tools]
  model: smol-fa78
  max_tokens: 128
  recipe: tool-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/chat/completions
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
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-8wXLUqTG6Ocz3NxqYhZkYk2Adug27EFX","created":1798916305,"model":"smol","object":"chat.completion","system_fingerprint":"b1-3c585b3","choices":[{"finish_reason":"tool_calls","index":0,"message":{"content":"","role":"assistant","tool_calls":[{"function":{"arguments":"{\"city\":
        \"Paris\"}","name":"get_weather"},"id":"0XnIVQ3Bt5yE5J0ovxXm1sLEoK68GHE4","type":"function"}]},"provider_specific_fields":{}}],"usage":{"completion_tokens":35,"prompt_tokens":233,"total_tokens":268,"prompt_tokens_details":{"cached_tokens":1}},"timings":{"cache_n":1,"prompt_n":232,"prompt_ms":1919.744,"prompt_per_token_ms":8.274758620689655,"prompt_per_second":120.84944659287905,"predicted_n":35,"predicted_ms":2102.089,"predicted_per_token_ms":60.05968571428571,"predicted_per_second":16.65010377771826}}'
version: 1
