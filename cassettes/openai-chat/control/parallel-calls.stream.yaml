# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/parallel-calls
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: Two whole calls in one reply must both be kept, each with its own arguments.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-ce37
  max_tokens: 413
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ce37","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":413,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather
      in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city.","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-3846ad8c4dec521ea4d713eb","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ce37-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_2fa59f1979302cbd96cd87a4","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f5d84eaff4","usage":null,"obfuscation":"742"}

        data: {"id":"chatcmpl-3846ad8c4dec521ea4d713eb","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ce37-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour.tx"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f5d84eaff4","usage":null,"obfuscation":"9a5b4"}

        data: {"id":"chatcmpl-3846ad8c4dec521ea4d713eb","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ce37-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t\", \"content\": \"The "}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f5d84eaff4","usage":null,"obfuscation":"97ba02"}

        data: {"id":"chatcmpl-3846ad8c4dec521ea4d713eb","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ce37-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"harbour is calm.\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f5d84eaff4","usage":null,"obfuscation":"9beca9f"}

        data: {"id":"chatcmpl-3846ad8c4dec521ea4d713eb","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ce37-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"id":"call_2fdd158772a04f14ead8f0df","type":"function","function":{"name":"get_weather","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f5d84eaff4","usage":null,"obfuscation":"2f0bacf5"}

        data: {"id":"chatcmpl-3846ad8c4dec521ea4d713eb","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ce37-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"{\"city"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f5d84eaff4","usage":null,"obfuscation":"27ce687c9"}

        data: {"id":"chatcmpl-3846ad8c4dec521ea4d713eb","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ce37-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\": \"Po"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f5d84eaff4","usage":null,"obfuscation":"e0a6a0d271"}

        data: {"id":"chatcmpl-3846ad8c4dec521ea4d713eb","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ce37-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"rto\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_f5d84eaff4","usage":null,"obfuscation":"ce1ae91fe58"}

        data: {"id":"chatcmpl-3846ad8c4dec521ea4d713eb","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ce37-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"service_tier":"default","system_fingerprint":"fp_f5d84eaff4","usage":null,"obfuscation":"672"}

        data: {"id":"chatcmpl-3846ad8c4dec521ea4d713eb","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ce37-2024-08-06","choices":[],"usage":{"prompt_tokens":55,"completion_tokens":18,"total_tokens":73,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_f5d84eaff4","obfuscation":"ebf6"}

        data: [DONE]

    chunks: [482, 383, 385, 381, 439, 371, 373, 372, 312, 494, 14]
version: 1
