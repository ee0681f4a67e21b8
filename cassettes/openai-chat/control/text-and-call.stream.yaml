# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/text-and-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: A reply can hold text and a call, and neither may push out the other.
  expected: [ok]
  provider_reasons: [tool_calls]
  text: I will look up the weather first.
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-c675
  max_tokens: 859
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c675","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":859,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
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
        data: {"id":"chatcmpl-dd2b1772fc18223376546347","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dd2b1772fc18223376546347","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"content":"I will look"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dd2b1772fc18223376546347","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"content":" up the wea"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dd2b1772fc18223376546347","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"content":"ther first."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dd2b1772fc18223376546347","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_b0bd7c776044489631660acb","type":"function","function":{"name":"get_weather","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dd2b1772fc18223376546347","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dd2b1772fc18223376546347","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\": \"Po"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dd2b1772fc18223376546347","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"rto\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-dd2b1772fc18223376546347","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-dd2b1772fc18223376546347","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}

        data: [DONE]

    chunks: [255, 232, 232, 232, 339, 270, 271, 269, 217, 220, 14]
version: 1
