# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/no-final-event-in-call
  protocol: openai-chat
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The stream closes cleanly inside a call, which must not be repaired and run. No stop reason came and the SDK raises
    nothing, so the adapter must.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  universal: true
  needs: [tools]
  model: gpt-4o-da06
  max_tokens: 692
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-da06","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":692,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-d095fa614d512548c5bce1b0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-da06-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_0563e52d810efccf2e8e02bc","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_3653824b7d","usage":null,"obfuscation":"a01"}

        data: {"id":"chatcmpl-d095fa614d512548c5bce1b0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-da06-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_3653824b7d","usage":null,"obfuscation":"4888f"}

        data: {"id":"chatcmpl-d095fa614d512548c5bce1b0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-da06-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".txt\", \"content\":"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_3653824b7d","usage":null,"obfuscation":"8cccc0"}

        data: {"id":"chatcmpl-d095fa614d512548c5bce1b0","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-da06-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"The harbour is"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_3653824b7d","usage":null,"obfuscation":"497020b"}

    chunks: [482, 380, 381, 379]
version: 1
