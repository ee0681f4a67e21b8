# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/open-webui-early-stop-in-call
  protocol: openai-chat
  provider: open-webui
  level: disputed
  provenance: constructed
  source: https://github.com/1jehuang/jcode/issues/1326
  why: More of a call follows a `stop`, and then the stream closes cleanly. The call is cut, and must not run.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  needs: [tools]
  model: gpt-4o-7e08
  max_tokens: 623
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-7e08","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":623,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-a1e1f781b413c6683afc0c92","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7e08-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a1e1f781b413c6683afc0c92","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7e08-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_4ffe798e6732d2c606b2028e","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a1e1f781b413c6683afc0c92","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7e08-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-a1e1f781b413c6683afc0c92","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7e08-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a1e1f781b413c6683afc0c92","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7e08-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-a1e1f781b413c6683afc0c92","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7e08-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".txt\", \"content\":"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a1e1f781b413c6683afc0c92","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7e08-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-a1e1f781b413c6683afc0c92","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7e08-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"The harbour is"}}]},"logprobs":null,"finish_reason":null}]}

    chunks: [257, 338, 211, 283, 211, 283, 211, 280]
version: 1
