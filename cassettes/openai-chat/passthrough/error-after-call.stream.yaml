# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/passthrough/error-after-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: The server failed after a whole call. The reply never ended, so the call must not run.
  expected: [passthrough]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gpt-4o-199e
  max_tokens: 349
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-199e","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":349,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-67e379c9a74d92509fff8687","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-199e-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-67e379c9a74d92509fff8687","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-199e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_344f2665b0e555ef6519d9c3","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-67e379c9a74d92509fff8687","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-199e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour.tx"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-67e379c9a74d92509fff8687","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-199e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t\", \"content\": \"The "}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-67e379c9a74d92509fff8687","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-199e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"harbour is calm.\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"error":{"message":"The server had an error while processing your request.","type":"server_error","param":null,"code":null}}

    chunks: [257, 338, 286, 287, 282, 133]
version: 1
