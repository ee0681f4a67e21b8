# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/text-and-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: A reply can hold text and a call, and neither may push out the other.
  expected: [ok]
  provider_reasons: [tool_calls]
  text: I will look up the weather first.
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-c675
  max_tokens: 859
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c675","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":859,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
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
        data: {"id":"chatcmpl-c663ac166d592b858416d24f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_d9f35c25c2","usage":null,"obfuscation":"602"}

        data: {"id":"chatcmpl-c663ac166d592b858416d24f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"content":"I will look"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_d9f35c25c2","usage":null,"obfuscation":"84df"}

        data: {"id":"chatcmpl-c663ac166d592b858416d24f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"content":" up the wea"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_d9f35c25c2","usage":null,"obfuscation":"db956"}

        data: {"id":"chatcmpl-c663ac166d592b858416d24f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"content":"ther first."},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_d9f35c25c2","usage":null,"obfuscation":"dce1e1"}

        data: {"id":"chatcmpl-c663ac166d592b858416d24f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_e50ff21a21d18d84313ce867","type":"function","function":{"name":"get_weather","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_d9f35c25c2","usage":null,"obfuscation":"fa6e7d0"}

        data: {"id":"chatcmpl-c663ac166d592b858416d24f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_d9f35c25c2","usage":null,"obfuscation":"2197e048"}

        data: {"id":"chatcmpl-c663ac166d592b858416d24f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\": \"Po"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_d9f35c25c2","usage":null,"obfuscation":"9508fb0c9"}

        data: {"id":"chatcmpl-c663ac166d592b858416d24f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"rto\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_d9f35c25c2","usage":null,"obfuscation":"1735d48cfc"}

        data: {"id":"chatcmpl-c663ac166d592b858416d24f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"service_tier":"default","system_fingerprint":"fp_d9f35c25c2","usage":null,"obfuscation":"f22ba7b150c"}

        data: {"id":"chatcmpl-c663ac166d592b858416d24f","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c675-2024-08-06","choices":[],"usage":{"prompt_tokens":91,"completion_tokens":20,"total_tokens":111,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_d9f35c25c2","obfuscation":"4c9"}

        data: [DONE]

    chunks: [350, 328, 329, 330, 438, 370, 372, 371, 320, 494, 14]
version: 1
