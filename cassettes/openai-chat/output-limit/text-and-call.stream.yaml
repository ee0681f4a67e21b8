# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/text-and-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The text is whole, and the budget ran out among the calls that it announces. The text alone is no answer.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  needs: [tools]
  model: gpt-4o-013e
  max_tokens: 386
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-013e","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":386,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-2a21e652b178d93d1a7a7630","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_876aa06d33","usage":null,"obfuscation":"edd"}

        data: {"id":"chatcmpl-2a21e652b178d93d1a7a7630","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"content":"I will look"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_876aa06d33","usage":null,"obfuscation":"9097"}

        data: {"id":"chatcmpl-2a21e652b178d93d1a7a7630","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"content":" up the wea"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_876aa06d33","usage":null,"obfuscation":"8c912"}

        data: {"id":"chatcmpl-2a21e652b178d93d1a7a7630","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"content":"ther first."},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_876aa06d33","usage":null,"obfuscation":"6b7da3"}

        data: {"id":"chatcmpl-2a21e652b178d93d1a7a7630","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_621e7e8d8a07dfc18b9c6156","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_876aa06d33","usage":null,"obfuscation":"b996026"}

        data: {"id":"chatcmpl-2a21e652b178d93d1a7a7630","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_876aa06d33","usage":null,"obfuscation":"7c1789e9"}

        data: {"id":"chatcmpl-2a21e652b178d93d1a7a7630","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".txt\", \"content\":"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_876aa06d33","usage":null,"obfuscation":"ad4205901"}

        data: {"id":"chatcmpl-2a21e652b178d93d1a7a7630","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"The harbour is"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_876aa06d33","usage":null,"obfuscation":"621055708c"}

        data: {"id":"chatcmpl-2a21e652b178d93d1a7a7630","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}],"service_tier":"default","system_fingerprint":"fp_876aa06d33","usage":null,"obfuscation":"edd76962e1a"}

        data: {"id":"chatcmpl-2a21e652b178d93d1a7a7630","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-013e-2024-08-06","choices":[],"usage":{"prompt_tokens":69,"completion_tokens":386,"total_tokens":455,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_876aa06d33","obfuscation":"7d3"}

        data: [DONE]

    chunks: [350, 328, 329, 330, 437, 383, 384, 382, 316, 495, 14]
version: 1
