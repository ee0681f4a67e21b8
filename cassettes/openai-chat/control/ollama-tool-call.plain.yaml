metadata:
  format: 1
  id: openai-chat/control/ollama-tool-call
  protocol: openai-chat
  provider: ollama
  level: dialect
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: An ordinary finished tool call. It must come back with its arguments.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: get_weather
    arguments:
      city: Paris
  needs: [tools]
  model: smol-be03
  max_tokens: 517
  recipe: tool-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Weather in Rome?"},{"role":"assistant","content":null,"tool_calls":[{"id":"example00","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"}}]},{"role":"tool","tool_call_id":"example00","content":"ok"},{"role":"user","content":"Weather in Oslo?"},{"role":"assistant","content":null,"tool_calls":[{"id":"example01","type":"function","function":{"name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"example01","content":"ok"},{"role":"user","content":"Weather in Paris?"}],"max_tokens":128,"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"temperature":0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: |
        {"id":"chatcmpl-877","object":"chat.completion","created":1798916327,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_ngwu6k8e","index":0,"type":"function","function":{"name":"get_weather","arguments":"{\"city\":\"Paris\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":203,"completion_tokens":31,"total_tokens":234}}
version: 1
