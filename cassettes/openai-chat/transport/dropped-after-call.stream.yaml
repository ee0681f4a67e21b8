# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/dropped-after-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The connection breaks after a whole call, which must not run. That is a network error, and a retry may work.
  expected: [passthrough]
  kinds: [connection]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gpt-4o-9fb0
  max_tokens: 843
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9fb0","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":843,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-37caf62e0d718af8c29ec30a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9fb0-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_01d2895a420374ef3b16f341","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_df4a486c99","usage":null,"obfuscation":"b62"}

        data: {"id":"chatcmpl-37caf62e0d718af8c29ec30a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9fb0-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour.tx"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_df4a486c99","usage":null,"obfuscation":"f131b"}

        data: {"id":"chatcmpl-37caf62e0d718af8c29ec30a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9fb0-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t\", \"content\": \"The "}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_df4a486c99","usage":null,"obfuscation":"39d582"}

        data: {"id":"chatcmpl-37caf62e0d718af8c29ec30a","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9fb0-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"harbour is calm.\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_df4a486c99","usage":null,"obfuscation":"5a2d70f"}

    chunks: [482, 383, 385, 381]
    ending: dropped
version: 1
