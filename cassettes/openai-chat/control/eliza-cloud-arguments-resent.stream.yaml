# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/eliza-cloud-arguments-resent
  protocol: openai-chat
  provider: eliza-cloud
  level: disputed
  provenance: constructed
  source: https://github.com/elizaOS/eliza/pull/16973
  why: After the pieces of a call, the whole call comes again under the same id. Keep it once, or raise.
  expected: [ok, passthrough, incomplete]
  kinds: [connection, server]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  needs: [tools]
  model: gpt-4o-9028
  max_tokens: 621
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9028","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":621,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-de9eda60aaa72a8854062c9c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9028-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-de9eda60aaa72a8854062c9c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9028-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_e6695ec6d03be35bbcfdb7ca","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-de9eda60aaa72a8854062c9c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9028-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour.tx"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-de9eda60aaa72a8854062c9c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9028-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t\", \"content\": \"The "}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-de9eda60aaa72a8854062c9c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9028-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"harbour is calm.\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-de9eda60aaa72a8854062c9c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9028-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_e6695ec6d03be35bbcfdb7ca","type":"function","function":{"name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-de9eda60aaa72a8854062c9c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9028-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-de9eda60aaa72a8854062c9c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9028-2024-08-06","choices":[],"usage":{"prompt_tokens":58,"completion_tokens":41,"total_tokens":99}}

        data: [DONE]

    chunks: [257, 338, 286, 287, 282, 404, 217, 220, 14]
version: 1
