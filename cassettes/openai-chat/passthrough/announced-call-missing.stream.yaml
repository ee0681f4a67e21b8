# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/passthrough/announced-call-missing
  protocol: openai-chat
  provider: github-copilot
  level: disputed
  provenance: constructed
  source: https://github.com/NousResearch/hermes-agent/pull/69630
  why: The reason announces a call, and none came. The words that lead up to it are not the answer.
  expected: [passthrough, incomplete]
  kinds: [server]
  provider_reasons: [tool_calls]
  needs: [tools]
  model: gpt-4o-592c
  max_tokens: 446
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-592c","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":446,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-3d031092fd69101cfbd7fabf","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-592c-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3d031092fd69101cfbd7fabf","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-592c-2024-08-06","choices":[{"index":0,"delta":{"content":"I will look"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3d031092fd69101cfbd7fabf","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-592c-2024-08-06","choices":[{"index":0,"delta":{"content":" up the wea"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3d031092fd69101cfbd7fabf","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-592c-2024-08-06","choices":[{"index":0,"delta":{"content":"ther first."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3d031092fd69101cfbd7fabf","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-592c-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-3d031092fd69101cfbd7fabf","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-592c-2024-08-06","choices":[],"usage":{"prompt_tokens":88,"completion_tokens":14,"total_tokens":102}}

        data: [DONE]

    chunks: [255, 232, 232, 232, 217, 221, 14]
version: 1
