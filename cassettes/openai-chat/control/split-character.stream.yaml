# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/split-character
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: The network splits events inside UTF-8 characters. Decoding each chunk by itself damages text and arguments.
  expected: [ok]
  provider_reasons: [tool_calls]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  tool_calls:
  - name: write_file
    arguments:
      path: porto.txt
      content: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  needs: [tools]
  model: gpt-4o-4d31
  max_tokens: 884
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4d31","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":884,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-69a4ba092f16b4dd1a02b45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-69a4ba092f16b4dd1a02b45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"content":"O porto é calm"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-69a4ba092f16b4dd1a02b45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"content":"o, 港は静かです, и л"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-69a4ba092f16b4dd1a02b45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"content":"одки дома ⛵🌊."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-69a4ba092f16b4dd1a02b45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_e60ae14a55fc483079808ef1","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-69a4ba092f16b4dd1a02b45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"porto.txt\", \"con"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-69a4ba092f16b4dd1a02b45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"tent\": \"O porto é calmo, 港"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-69a4ba092f16b4dd1a02b45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"は静かです, и лодки дома ⛵🌊.\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-69a4ba092f16b4dd1a02b45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-69a4ba092f16b4dd1a02b45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}

        data: [DONE]

    chunks: [255, 236, 181, 3, 3, 3, 3, 3, 53, 196, 3, 48, 338, 294, 245, 49, 217, 3, 3, 3, 3, 28, 3, 54, 217, 220, 14]
version: 1
