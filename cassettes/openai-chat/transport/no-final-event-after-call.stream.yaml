# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/no-final-event-after-call
  protocol: openai-chat
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The stream closes cleanly after a whole call, which must not run. No stop reason came and the SDK raises nothing, so
    the adapter must.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gpt-4o-96f6
  max_tokens: 241
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-96f6","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":241,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-b240b02dc2bdb81545706697","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-96f6-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_d9e93cbc50da6a5fa5d51741","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_e46ee556fe","usage":null,"obfuscation":"e15"}

        data: {"id":"chatcmpl-b240b02dc2bdb81545706697","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-96f6-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour.tx"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_e46ee556fe","usage":null,"obfuscation":"f35d1"}

        data: {"id":"chatcmpl-b240b02dc2bdb81545706697","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-96f6-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t\", \"content\": \"The "}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_e46ee556fe","usage":null,"obfuscation":"1c2f41"}

        data: {"id":"chatcmpl-b240b02dc2bdb81545706697","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-96f6-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"harbour is calm.\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_e46ee556fe","usage":null,"obfuscation":"138f7fa"}

    chunks: [482, 383, 385, 381]
version: 1
