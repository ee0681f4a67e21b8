# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/dropped-in-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The connection breaks inside a call, which must not be repaired and run. That is a network error, and a retry may work.
  expected: [passthrough]
  kinds: [connection]
  universal: true
  needs: [tools]
  model: gpt-4o-b64d
  max_tokens: 157
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-b64d","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":157,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-202a45f21b120c2507a27e60","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b64d-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_2a6ff8c8a3353bb40aa5de4b","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_1bcab95692","usage":null,"obfuscation":"458"}

        data: {"id":"chatcmpl-202a45f21b120c2507a27e60","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b64d-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_1bcab95692","usage":null,"obfuscation":"57b2d"}

        data: {"id":"chatcmpl-202a45f21b120c2507a27e60","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b64d-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".txt\", \"content\":"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_1bcab95692","usage":null,"obfuscation":"40daf5"}

        data: {"id":"chatcmpl-202a45f21b120c2507a27e60","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b64d-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"The harbour is"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_1bcab95692","usage":null,"obfuscation":"5347da5"}

    chunks: [482, 380, 381, 379]
    ending: dropped
version: 1
