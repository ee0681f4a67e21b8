metadata:
  format: 1
  id: openai-chat/output-limit/openrouter-masked-cut-call
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openrouter/tool_truncation_contract_matrix/streaming_gpt41_low_model.yaml
  why: The finish reason claims a whole call. The arguments are cut, and `native_finish_reason` tells the truth.
  expected: [output_limit]
  provider_reasons: [max_output_tokens, tool_calls]
  needs: [tools]
  model: gpt-4o-9d7a
  max_tokens: 217
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9d7a","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":217,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-1ed0f7999f4cc852fa9cb302","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9d7a","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1ed0f7999f4cc852fa9cb302","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9d7a","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_af078ac5ac4b93e026ae0a36","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1ed0f7999f4cc852fa9cb302","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9d7a","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1ed0f7999f4cc852fa9cb302","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9d7a","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".txt\", \"content\":"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1ed0f7999f4cc852fa9cb302","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9d7a","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"The harbour is"}}]},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1ed0f7999f4cc852fa9cb302","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9d7a","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"tool_calls","native_finish_reason":"max_output_tokens"}]}

        data: {"id":"chatcmpl-1ed0f7999f4cc852fa9cb302","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9d7a","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"tool_calls","native_finish_reason":"max_output_tokens"}],"usage":{"prompt_tokens":21,"completion_tokens":217,"total_tokens":238}}

        data: [DONE]

    chunks: [246, 327, 272, 272, 269, 280, 352, 14]
version: 1
