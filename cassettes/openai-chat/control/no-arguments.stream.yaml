# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/no-arguments
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai/test_run_stream_sync_streams_real_model.yaml
  why: A call with no arguments is whole. It must not be taken for one that was cut.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: get_weather
    arguments: {}
  universal: true
  needs: [tools]
  model: gpt-4o-ae9c
  max_tokens: 121
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ae9c","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":121,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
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
        data: {"id":"chatcmpl-660d0769f8843bad48eefa05","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ae9c-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_ad531a61f98f427bfa4d8a3d","type":"function","function":{"name":"get_weather","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_4985823d8c","usage":null,"obfuscation":"368"}

        data: {"id":"chatcmpl-660d0769f8843bad48eefa05","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ae9c-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_4985823d8c","usage":null,"obfuscation":"15afa"}

        data: {"id":"chatcmpl-660d0769f8843bad48eefa05","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ae9c-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_4985823d8c","usage":null,"obfuscation":"9dfc0b"}

        data: {"id":"chatcmpl-660d0769f8843bad48eefa05","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ae9c-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"service_tier":"default","system_fingerprint":"fp_4985823d8c","usage":null,"obfuscation":"637ce88"}

        data: {"id":"chatcmpl-660d0769f8843bad48eefa05","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ae9c-2024-08-06","choices":[],"usage":{"prompt_tokens":91,"completion_tokens":22,"total_tokens":113,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_4985823d8c","obfuscation":"4c97ebfb"}

        data: [DONE]

    chunks: [483, 361, 362, 316, 499, 14]
version: 1
