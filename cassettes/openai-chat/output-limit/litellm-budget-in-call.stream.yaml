metadata:
  format: 1
  id: openai-chat/output-limit/litellm-budget-in-call
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The budget ran out inside a tool call, which must never run.
  expected: [output_limit]
  provider_reasons: [length]
  needs: [tools]
  model: smol-5ce2
  max_tokens: 31
  recipe: budget-in-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write to the file: The boats left the harbour at dawn."},{"role":"assistant","content":null,"tool_calls":[{"id":"example00","type":"function","function":{"name":"write_file","arguments":"{\"content\":
      \"The boats left the harbour at dawn.\"}"}}]},{"role":"tool","tool_call_id":"example00","content":"ok"},{"role":"user","content":"Write
      to the file: The nets were heavy by noon."},{"role":"assistant","content":null,"tool_calls":[{"id":"example01","type":"function","function":{"name":"write_file","arguments":"{\"content\":
      \"The nets were heavy by noon.\"}"}}]},{"role":"tool","tool_call_id":"example01","content":"ok"},{"role":"user","content":"Write
      to the file: The wind turned in the evening, and the boats came home one after another past the old lighthouse, while
      the gulls followed them all the way to the quay, where the whole town stood waiting in the rain."}],"max_tokens":31,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file","parameters":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"id":"eCZsvaK0lSxWX8bfLeHZJAwXrnRy2OOv","function":{"arguments":"{","name":"write_file"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"\""},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"content"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"\":"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":" \"}"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"}"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"</"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"tool"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"_"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":"call"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"tool_calls":[{"function":{"arguments":">"},"type":"function","index":0}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"finish_reason":"length","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-szRzmDHhcDqsQI9ndCFYGPk6sAenwMRD","created":1798916317,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":31,"prompt_tokens":307,"total_tokens":338,"prompt_tokens_details":{"cached_tokens":306}}}

        data: [DONE]

    chunks: [235, 350, 291, 296, 292, 293, 290, 291, 293, 290, 293, 290, 221, 335, 14]
version: 1
