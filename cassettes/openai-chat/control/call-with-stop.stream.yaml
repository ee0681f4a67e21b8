# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/call-with-stop
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: A whole call can end with `stop`, as when the tool was forced. It must be kept all the same.
  expected: [ok]
  provider_reasons: [stop]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-def7
  max_tokens: 773
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-def7","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":773,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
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
        data: {"id":"chatcmpl-3ca02978dbd865bccfbf23fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-def7-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_abd138f2dd05c3c94bf90ddc","type":"function","function":{"name":"get_weather","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_a17037b02c","usage":null,"obfuscation":"f34"}

        data: {"id":"chatcmpl-3ca02978dbd865bccfbf23fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-def7-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_a17037b02c","usage":null,"obfuscation":"92bef"}

        data: {"id":"chatcmpl-3ca02978dbd865bccfbf23fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-def7-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\": \"Po"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_a17037b02c","usage":null,"obfuscation":"02b604"}

        data: {"id":"chatcmpl-3ca02978dbd865bccfbf23fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-def7-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"rto\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_a17037b02c","usage":null,"obfuscation":"f0bca73"}

        data: {"id":"chatcmpl-3ca02978dbd865bccfbf23fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-def7-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"service_tier":"default","system_fingerprint":"fp_a17037b02c","usage":null,"obfuscation":"d268f694"}

        data: {"id":"chatcmpl-3ca02978dbd865bccfbf23fc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-def7-2024-08-06","choices":[],"usage":{"prompt_tokens":87,"completion_tokens":45,"total_tokens":132,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_a17037b02c","obfuscation":"e02e77147"}

        data: [DONE]

    chunks: [483, 367, 369, 368, 311, 500, 14]
version: 1
