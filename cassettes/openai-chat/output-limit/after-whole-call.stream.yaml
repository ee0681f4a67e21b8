# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/after-whole-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: One call is whole and the budget ran out in the next. Running the first alone would do half of the plan.
  expected: [output_limit]
  provider_reasons: [length]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-86c3
  max_tokens: 764
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-86c3","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":764,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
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
        data: {"id":"chatcmpl-7417a98c2a4288a9f9ab805e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_09ce37dc7f5b2eb53005992b","type":"function","function":{"name":"get_weather","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_23d7b76738","usage":null,"obfuscation":"c0b"}

        data: {"id":"chatcmpl-7417a98c2a4288a9f9ab805e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_23d7b76738","usage":null,"obfuscation":"5b175"}

        data: {"id":"chatcmpl-7417a98c2a4288a9f9ab805e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\": \"Po"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_23d7b76738","usage":null,"obfuscation":"ef10f9"}

        data: {"id":"chatcmpl-7417a98c2a4288a9f9ab805e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"rto\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_23d7b76738","usage":null,"obfuscation":"5dcd810"}

        data: {"id":"chatcmpl-7417a98c2a4288a9f9ab805e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"id":"call_445c7c212a4bf7fa142da4d7","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_23d7b76738","usage":null,"obfuscation":"431bd9e2"}

        data: {"id":"chatcmpl-7417a98c2a4288a9f9ab805e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"{\"path\": \"harbour"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_23d7b76738","usage":null,"obfuscation":"e50294fcb"}

        data: {"id":"chatcmpl-7417a98c2a4288a9f9ab805e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":".txt\", \"content\":"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_23d7b76738","usage":null,"obfuscation":"8c091dbb2e"}

        data: {"id":"chatcmpl-7417a98c2a4288a9f9ab805e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \"The harbour is"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_23d7b76738","usage":null,"obfuscation":"0dcc397f619"}

        data: {"id":"chatcmpl-7417a98c2a4288a9f9ab805e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}],"service_tier":"default","system_fingerprint":"fp_23d7b76738","usage":null,"obfuscation":"d3b"}

        data: {"id":"chatcmpl-7417a98c2a4288a9f9ab805e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-86c3-2024-08-06","choices":[],"usage":{"prompt_tokens":78,"completion_tokens":764,"total_tokens":842,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_23d7b76738","obfuscation":"45ed"}

        data: [DONE]

    chunks: [483, 367, 369, 368, 438, 384, 385, 383, 308, 496, 14]
version: 1
