# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/proxy-interleaved-calls
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: 'https://github.com/QwenLM/Qwen-Agent/pull/943 (secondhand: a client''s fix)'
  why: The pieces of two calls alternate. Only `index` says which call a piece belongs to.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  - name: get_weather
    arguments:
      city: Porto
  needs: [tools]
  model: gpt-4o-0395
  max_tokens: 637
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0395","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":637,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-8cbd4bb6c05e59513b668d28","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cbd4bb6c05e59513b668d28","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_f49244433dc109bf66beb88b","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cbd4bb6c05e59513b668d28","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"id":"call_1bec2fe97f5335d72aa82a1b","type":"function","function":{"name":"get_weather","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cbd4bb6c05e59513b668d28","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour.tx"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cbd4bb6c05e59513b668d28","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"{\"city"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cbd4bb6c05e59513b668d28","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t\", \"content\": \"The "}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cbd4bb6c05e59513b668d28","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\": \"Po"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cbd4bb6c05e59513b668d28","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"harbour is calm.\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cbd4bb6c05e59513b668d28","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"rto\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8cbd4bb6c05e59513b668d28","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-8cbd4bb6c05e59513b668d28","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}

        data: [DONE]

    chunks: [257, 338, 339, 286, 270, 287, 271, 282, 269, 217, 220, 14]
version: 1
