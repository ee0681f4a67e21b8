# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/workbuddy-empty-finish-reason-after-call
  protocol: openai-chat
  provider: workbuddy
  level: disputed
  provenance: constructed
  source: https://github.com/CangShui/workbuddy-gateway/pull/3, https://github.com/aaif-goose/goose/pull/10258
  why: The stream closes cleanly, and its only reasons were `""`. None of them says that the reply finished.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  needs: [tools]
  model: gpt-4o-c120
  max_tokens: 177
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c120","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":177,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-d0b2b9beff4c7a7ef3d41d4f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c120-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-d0b2b9beff4c7a7ef3d41d4f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c120-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_a01e92f8277d99505ae6c595","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-d0b2b9beff4c7a7ef3d41d4f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c120-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour.tx"}}]},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-d0b2b9beff4c7a7ef3d41d4f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c120-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t\", \"content\": \"The "}}]},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-d0b2b9beff4c7a7ef3d41d4f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c120-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"harbour is calm.\"}"}}]},"logprobs":null,"finish_reason":""}]}

    chunks: [255, 336, 284, 285, 280]
version: 1
