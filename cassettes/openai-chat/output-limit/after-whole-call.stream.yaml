# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/after-whole-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: One call is whole and the budget ran out in the next. Running the first alone would do half of the plan.
  expected: [output_limit]
  provider_reasons: [length]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-86c3
  max_tokens: 764
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-86c3","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":764,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}},{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-5f3d8150ee23d2f9ec631ca1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5f3d8150ee23d2f9ec631ca1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_4812a92a409268c9a267bff5","type":"function","function":{"name":"get_weather","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5f3d8150ee23d2f9ec631ca1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5f3d8150ee23d2f9ec631ca1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\": \"Po"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5f3d8150ee23d2f9ec631ca1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"rto\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5f3d8150ee23d2f9ec631ca1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"id":"call_b92b8ceb54dac67b59622fd7","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5f3d8150ee23d2f9ec631ca1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"{\"path\": \"harbour"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5f3d8150ee23d2f9ec631ca1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":".txt\", \"content\":"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5f3d8150ee23d2f9ec631ca1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \"The harbour is"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5f3d8150ee23d2f9ec631ca1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-5f3d8150ee23d2f9ec631ca1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":764,"total_tokens":785}}

        data: [DONE]

    chunks: [257, 339, 270, 271, 269, 338, 283, 283, 280, 213, 222, 14]
version: 1
