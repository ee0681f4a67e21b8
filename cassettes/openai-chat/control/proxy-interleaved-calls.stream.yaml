# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/proxy-interleaved-calls
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: 'https://github.com/QwenLM/Qwen-Agent/pull/943 (secondhand: a client''s fix); built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml'
  why: The pieces of two calls alternate. Only `index` says which call a piece belongs to.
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
  needs: [tools]
  model: gpt-4o-0395
  max_tokens: 637
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0395","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":637,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-e54a32c6e2b1a6add82e62f1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_18342d7d74ee2013943faca6","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_612fe2547f","usage":null,"obfuscation":"9e2"}

        data: {"id":"chatcmpl-e54a32c6e2b1a6add82e62f1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"id":"call_16fa0b76a2b798c827b0aba6","type":"function","function":{"name":"get_weather","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_612fe2547f","usage":null,"obfuscation":"00c6513c"}

        data: {"id":"chatcmpl-e54a32c6e2b1a6add82e62f1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour.tx"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_612fe2547f","usage":null,"obfuscation":"1d591"}

        data: {"id":"chatcmpl-e54a32c6e2b1a6add82e62f1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"{\"city"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_612fe2547f","usage":null,"obfuscation":"f86214b71"}

        data: {"id":"chatcmpl-e54a32c6e2b1a6add82e62f1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t\", \"content\": \"The "}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_612fe2547f","usage":null,"obfuscation":"6e8440"}

        data: {"id":"chatcmpl-e54a32c6e2b1a6add82e62f1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\": \"Po"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_612fe2547f","usage":null,"obfuscation":"7aec910ffb"}

        data: {"id":"chatcmpl-e54a32c6e2b1a6add82e62f1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"harbour is calm.\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_612fe2547f","usage":null,"obfuscation":"bf49ffc"}

        data: {"id":"chatcmpl-e54a32c6e2b1a6add82e62f1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"rto\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_612fe2547f","usage":null,"obfuscation":"7b3e5374d1b"}

        data: {"id":"chatcmpl-e54a32c6e2b1a6add82e62f1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"service_tier":"default","system_fingerprint":"fp_612fe2547f","usage":null,"obfuscation":"5dd"}

        data: {"id":"chatcmpl-e54a32c6e2b1a6add82e62f1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0395-2024-08-06","choices":[],"usage":{"prompt_tokens":74,"completion_tokens":20,"total_tokens":94,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_612fe2547f","obfuscation":"a644"}

        data: [DONE]

    chunks: [482, 439, 383, 371, 385, 373, 381, 372, 312, 494, 14]
version: 1
