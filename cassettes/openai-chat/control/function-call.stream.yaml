# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/function-call
  protocol: openai-chat
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: The deprecated word for a finished call. A client that never sends `functions` may treat it as unknown.
  expected: [ok, incomplete]
  provider_reasons: [function_call]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-3080
  max_tokens: 726
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3080","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":726,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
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
        data: {"id":"chatcmpl-c4c97a2ba263b9d115886f4b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3080-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c4c97a2ba263b9d115886f4b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3080-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_59a89fbb0e8b0ae6726e44ff","type":"function","function":{"name":"get_weather","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c4c97a2ba263b9d115886f4b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3080-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c4c97a2ba263b9d115886f4b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3080-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\": \"Po"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c4c97a2ba263b9d115886f4b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3080-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"rto\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c4c97a2ba263b9d115886f4b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3080-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"function_call"}]}

        data: {"id":"chatcmpl-c4c97a2ba263b9d115886f4b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3080-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}

        data: [DONE]

    chunks: [257, 339, 270, 271, 269, 220, 220, 14]
version: 1
