# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/text-and-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: The text is whole, and the budget ran out among the calls that it announces. The text alone is no answer.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  needs: [tools]
  model: gpt-4o-013e
  max_tokens: 386
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-013e","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":386,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-5a0a7ec427365afc04382f0c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5a0a7ec427365afc04382f0c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"content":"I will look"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5a0a7ec427365afc04382f0c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"content":" up the wea"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5a0a7ec427365afc04382f0c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"content":"ther first."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5a0a7ec427365afc04382f0c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_189021a1685892d296c40ab4","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5a0a7ec427365afc04382f0c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5a0a7ec427365afc04382f0c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".txt\", \"content\":"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5a0a7ec427365afc04382f0c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"The harbour is"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-5a0a7ec427365afc04382f0c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-5a0a7ec427365afc04382f0c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":386,"total_tokens":407}}

        data: [DONE]

    chunks: [255, 232, 232, 232, 338, 283, 283, 280, 213, 222, 14]
version: 1
