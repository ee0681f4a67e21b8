# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/tool-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai/test_run_stream_sync_streams_real_model.yaml
  why: The model finished with one whole call.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-f0ad
  max_tokens: 281
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-f0ad","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":281,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name
      of the city.","default":"Lisbon"}}}}},{"type":"function","function":{"name":"write_file","description":"Write text to
      a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-75e8dea80b12182df2d4fb86","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f0ad-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_798575ceb746bfd404ccff06","type":"function","function":{"name":"get_weather","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_c4c0b7d641","usage":null,"obfuscation":"d90"}

        data: {"id":"chatcmpl-75e8dea80b12182df2d4fb86","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f0ad-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_c4c0b7d641","usage":null,"obfuscation":"bc596"}

        data: {"id":"chatcmpl-75e8dea80b12182df2d4fb86","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f0ad-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\": \"Po"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_c4c0b7d641","usage":null,"obfuscation":"d4bc6d"}

        data: {"id":"chatcmpl-75e8dea80b12182df2d4fb86","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f0ad-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"rto\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_c4c0b7d641","usage":null,"obfuscation":"aadc650"}

        data: {"id":"chatcmpl-75e8dea80b12182df2d4fb86","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f0ad-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"service_tier":"default","system_fingerprint":"fp_c4c0b7d641","usage":null,"obfuscation":"31122cb9"}

        data: {"id":"chatcmpl-75e8dea80b12182df2d4fb86","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f0ad-2024-08-06","choices":[],"usage":{"prompt_tokens":87,"completion_tokens":34,"total_tokens":121,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_c4c0b7d641","obfuscation":"3626d2709"}

        data: [DONE]

    chunks: [483, 367, 369, 368, 317, 500, 14]
version: 1
