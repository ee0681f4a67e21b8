# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/between-calls
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The budget ran out just after a call. Its arguments parse, but the rest of the plan never came.
  expected: [output_limit]
  provider_reasons: [length]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-3742
  max_tokens: 954
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3742","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":954,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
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
        data: {"id":"chatcmpl-d37184efa12f61033ee5d43c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3742-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_856e2fed778df5c3d63cbd1b","type":"function","function":{"name":"get_weather","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_b0e521c55d","usage":null,"obfuscation":"4a2"}

        data: {"id":"chatcmpl-d37184efa12f61033ee5d43c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3742-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_b0e521c55d","usage":null,"obfuscation":"19455"}

        data: {"id":"chatcmpl-d37184efa12f61033ee5d43c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3742-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\": \"Po"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_b0e521c55d","usage":null,"obfuscation":"e6da17"}

        data: {"id":"chatcmpl-d37184efa12f61033ee5d43c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3742-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"rto\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_b0e521c55d","usage":null,"obfuscation":"96de721"}

        data: {"id":"chatcmpl-d37184efa12f61033ee5d43c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3742-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}],"service_tier":"default","system_fingerprint":"fp_b0e521c55d","usage":null,"obfuscation":"e653b615"}

        data: {"id":"chatcmpl-d37184efa12f61033ee5d43c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3742-2024-08-06","choices":[],"usage":{"prompt_tokens":63,"completion_tokens":954,"total_tokens":1017,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_b0e521c55d","obfuscation":"83244132e"}

        data: [DONE]

    chunks: [483, 367, 369, 368, 313, 502, 14]
version: 1
