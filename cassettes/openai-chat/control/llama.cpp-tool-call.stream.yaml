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
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"example01","content":"ok"},{"role":"user","content":"Weather in Paris?"}],"max_tokens":128,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798916282,"id":"chatcmpl-AY7OVxgttQni4DU6l4CvIHVlZeHsiJfi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"NC8AtQnkG1qXB49cea7LKak4xmYGY6dg","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798916283,"id":"chatcmpl-AY7OVxgttQni4DU6l4CvIHVlZeHsiJfi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798916283,"id":"chatcmpl-AY7OVxgttQni4DU6l4CvIHVlZeHsiJfi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798916284,"id":"chatcmpl-AY7OVxgttQni4DU6l4CvIHVlZeHsiJfi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798916284,"id":"chatcmpl-AY7OVxgttQni4DU6l4CvIHVlZeHsiJfi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798916284,"id":"chatcmpl-AY7OVxgttQni4DU6l4CvIHVlZeHsiJfi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Paris"}}]}}],"created":1798916284,"id":"chatcmpl-AY7OVxgttQni4DU6l4CvIHVlZeHsiJfi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798916284,"id":"chatcmpl-AY7OVxgttQni4DU6l4CvIHVlZeHsiJfi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798916284,"id":"chatcmpl-AY7OVxgttQni4DU6l4CvIHVlZeHsiJfi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798916285,"id":"chatcmpl-AY7OVxgttQni4DU6l4CvIHVlZeHsiJfi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798916285,"id":"chatcmpl-AY7OVxgttQni4DU6l4CvIHVlZeHsiJfi","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":233,"total_tokens":268,"prompt_tokens_details":{"cached_tokens":232}},"timings":{"cache_n":232,"prompt_n":1,"prompt_ms":71.625,"prompt_per_token_ms":71.625,"prompt_per_second":13.961605584642234,"predicted_n":35,"predicted_ms":2507.445,"predicted_per_token_ms":71.64128571428571,"predicted_per_second":13.958431790128996}}

        data: [DONE]

    chunks: [250, 351, 273, 275, 274, 274, 276, 273, 272, 769, 14]
version: 1
