# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/workbuddy-function-call-stub
  protocol: openai-chat
  provider: workbuddy
  level: dialect
  provenance: constructed
  source: https://github.com/CangShui/workbuddy-gateway/pull/3
  why: The last chunk of a call also has a `function_call` with no name. That is not a second call.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  needs: [tools]
  model: gpt-4o-de50
  max_tokens: 547
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-de50","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":547,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather
      in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city.","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d8b8f88264e945512a0c176a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-de50-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-d8b8f88264e945512a0c176a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-de50-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_031d84e6be9d1d5111320c87","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-d8b8f88264e945512a0c176a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-de50-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour.tx"}}]},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-d8b8f88264e945512a0c176a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-de50-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t\", \"content\": \"The "}}]},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-d8b8f88264e945512a0c176a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-de50-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"harbour is calm.\"}"}}]},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-d8b8f88264e945512a0c176a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-de50-2024-08-06","choices":[{"index":0,"delta":{"function_call":{"name":"","arguments":""}},"logprobs":null,"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-d8b8f88264e945512a0c176a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-de50-2024-08-06","choices":[],"usage":{"prompt_tokens":66,"completion_tokens":41,"total_tokens":107}}

        data: [DONE]

    chunks: [255, 336, 284, 285, 280, 259, 221, 14]
version: 1
