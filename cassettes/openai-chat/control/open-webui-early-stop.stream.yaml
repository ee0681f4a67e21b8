# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/open-webui-early-stop
  protocol: openai-chat
  provider: open-webui
  level: dialect
  provenance: constructed
  source: https://github.com/1jehuang/jcode/issues/1326
  why: A chunk with `stop` follows every piece of a call. A client that closes the call at the first runs it empty.
  expected: [ok]
  provider_reasons: [stop]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  needs: [tools]
  model: gpt-4o-4e6f
  max_tokens: 906
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4e6f","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":906,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-d1751887af98fba4e4224611","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4e6f-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d1751887af98fba4e4224611","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4e6f-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_4020355bf4cda29955a2e570","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d1751887af98fba4e4224611","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4e6f-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d1751887af98fba4e4224611","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4e6f-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour.tx"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d1751887af98fba4e4224611","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4e6f-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d1751887af98fba4e4224611","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4e6f-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t\", \"content\": \"The "}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d1751887af98fba4e4224611","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4e6f-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d1751887af98fba4e4224611","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4e6f-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"harbour is calm.\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-d1751887af98fba4e4224611","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4e6f-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-d1751887af98fba4e4224611","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4e6f-2024-08-06","choices":[],"usage":{"prompt_tokens":56,"completion_tokens":30,"total_tokens":86}}

        data: [DONE]

    chunks: [257, 338, 211, 286, 211, 287, 211, 282, 211, 220, 14]
version: 1
