# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/google-empty-call-ids
  protocol: openai-chat
  provider: google
  level: dialect
  provenance: constructed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai/test_compatible_api_with_tool_calls_without_id.yaml
    (the empty id), https://github.com/NousResearch/hermes-agent/issues/62940 (the index)
  why: Both calls have an empty id, and in a stream the same index. Each is whole, so they are two calls.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  - name: get_weather
    arguments:
      city: Bergen
  needs: [tools]
  model: gpt-4o-e907
  max_tokens: 251
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e907","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":251,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name
      of the city.","default":"Lisbon"}}}}},{"type":"function","function":{"name":"write_file","description":"Write text to
      a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b2fad48171e7c455b246c53f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-e907-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Porto\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b2fad48171e7c455b246c53f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-e907-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Bergen\"}"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b2fad48171e7c455b246c53f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-e907-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-b2fad48171e7c455b246c53f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-e907-2024-08-06","choices":[],"usage":{"prompt_tokens":57,"completion_tokens":41,"total_tokens":98}}

        data: [DONE]

    chunks: [380, 332, 217, 220, 14]
version: 1
