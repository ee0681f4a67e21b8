# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/cut-tool-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_tool_truncation_matrix/streaming_gpt41_low_model.yaml
  why: The budget ran out inside a call's arguments. Read the reason before parsing them, and never run it.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  needs: [tools]
  model: gpt-4o-8d15
  max_tokens: 233
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8d15","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":233,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-45c93fc397313075bfd73ec8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8d15-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_bbe96fabfe6d549845c0295a","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_06851fc2db","usage":null,"obfuscation":"ce8"}

        data: {"id":"chatcmpl-45c93fc397313075bfd73ec8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8d15-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_06851fc2db","usage":null,"obfuscation":"a5008"}

        data: {"id":"chatcmpl-45c93fc397313075bfd73ec8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8d15-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".txt\", \"content\":"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_06851fc2db","usage":null,"obfuscation":"76c89f"}

        data: {"id":"chatcmpl-45c93fc397313075bfd73ec8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8d15-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"The harbour is"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_06851fc2db","usage":null,"obfuscation":"54ea4f5"}

        data: {"id":"chatcmpl-45c93fc397313075bfd73ec8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8d15-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}],"service_tier":"default","system_fingerprint":"fp_06851fc2db","usage":null,"obfuscation":"e25fdc4a"}

        data: {"id":"chatcmpl-45c93fc397313075bfd73ec8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8d15-2024-08-06","choices":[],"usage":{"prompt_tokens":80,"completion_tokens":233,"total_tokens":313,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_06851fc2db","obfuscation":"e9a3b5723"}

        data: [DONE]

    chunks: [482, 380, 381, 379, 313, 501, 14]
version: 1
