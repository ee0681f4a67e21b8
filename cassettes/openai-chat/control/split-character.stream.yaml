# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/split-character
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The network splits events inside UTF-8 characters. Decoding each chunk by itself damages text and arguments.
  expected: [ok]
  provider_reasons: [tool_calls]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  tool_calls:
  - name: write_file
    arguments:
      path: porto.txt
      content: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  needs: [tools]
  model: gpt-4o-4d31
  max_tokens: 884
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4d31","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":884,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-a2f9e4bc2a969dd2eb025af9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_03768383e1","usage":null,"obfuscation":"2da"}

        data: {"id":"chatcmpl-a2f9e4bc2a969dd2eb025af9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"content":"O porto é calm"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_03768383e1","usage":null,"obfuscation":"744a"}

        data: {"id":"chatcmpl-a2f9e4bc2a969dd2eb025af9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"content":"o, 港は静かです, и л"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_03768383e1","usage":null,"obfuscation":"94c58"}

        data: {"id":"chatcmpl-a2f9e4bc2a969dd2eb025af9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"content":"одки дома ⛵🌊."},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_03768383e1","usage":null,"obfuscation":"3b8f00"}

        data: {"id":"chatcmpl-a2f9e4bc2a969dd2eb025af9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_893bf18d516d5e4fdf7aea5e","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_03768383e1","usage":null,"obfuscation":"99a1757"}

        data: {"id":"chatcmpl-a2f9e4bc2a969dd2eb025af9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"porto.txt\", \"con"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_03768383e1","usage":null,"obfuscation":"91411413"}

        data: {"id":"chatcmpl-a2f9e4bc2a969dd2eb025af9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"tent\": \"O porto é calmo, 港"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_03768383e1","usage":null,"obfuscation":"fa29c74b6"}

        data: {"id":"chatcmpl-a2f9e4bc2a969dd2eb025af9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"は静かです, и лодки дома ⛵🌊.\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_03768383e1","usage":null,"obfuscation":"cd0ff32b5d"}

        data: {"id":"chatcmpl-a2f9e4bc2a969dd2eb025af9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"service_tier":"default","system_fingerprint":"fp_03768383e1","usage":null,"obfuscation":"ab299c87e7e"}

        data: {"id":"chatcmpl-a2f9e4bc2a969dd2eb025af9","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4d31-2024-08-06","choices":[],"usage":{"prompt_tokens":75,"completion_tokens":45,"total_tokens":120,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_03768383e1","obfuscation":"46f"}

        data: [DONE]

    chunks: [350, 332, 181, 3, 3, 3, 3, 3, 150, 196, 3, 146, 437, 394, 245, 150, 217, 3, 3, 3, 3, 28, 3, 156, 320, 494, 14]
version: 1
