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
      \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"example01","content":"ok"},{"role":"user","content":"Weather in Paris?"}],"max_tokens":128,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-VatO4ohV3AwgEfFOiv9HJUs3O4cJBp1A","created":1798916305,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-VatO4ohV3AwgEfFOiv9HJUs3O4cJBp1A","created":1798916305,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"id":"Q2Ei4yVeFXu33SVJiNVsAzY5nX0LgEZU","function":{"arguments":"{","name":"get_weather"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-VatO4ohV3AwgEfFOiv9HJUs3O4cJBp1A","created":1798916305,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"\""},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-VatO4ohV3AwgEfFOiv9HJUs3O4cJBp1A","created":1798916305,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"city"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-VatO4ohV3AwgEfFOiv9HJUs3O4cJBp1A","created":1798916305,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"\":"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-VatO4ohV3AwgEfFOiv9HJUs3O4cJBp1A","created":1798916305,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":" \""},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-VatO4ohV3AwgEfFOiv9HJUs3O4cJBp1A","created":1798916305,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"Paris"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-VatO4ohV3AwgEfFOiv9HJUs3O4cJBp1A","created":1798916305,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"\""},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-VatO4ohV3AwgEfFOiv9HJUs3O4cJBp1A","created":1798916305,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"}"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-VatO4ohV3AwgEfFOiv9HJUs3O4cJBp1A","created":1798916305,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-VatO4ohV3AwgEfFOiv9HJUs3O4cJBp1A","created":1798916305,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":35,"prompt_tokens":233,"total_tokens":268,"prompt_tokens_details":{"cached_tokens":232}}}

        data: [DONE]

    chunks: [235, 351, 291, 293, 292, 292, 294, 291, 290, 225, 335, 14]
version: 1
