# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/passthrough/error-after-call
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The server failed after a whole call. The reply never ended, so the call must not run.
  expected: [passthrough]
  kinds: [server]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gpt-4o-199e
  max_tokens: 349
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-199e","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":349,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-e12755fe99fff72b22c44cb7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-199e-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_2ffd018d066f0c12efdc0751","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_922019569b","usage":null,"obfuscation":"0a1"}

        data: {"id":"chatcmpl-e12755fe99fff72b22c44cb7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-199e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"harbour.tx"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_922019569b","usage":null,"obfuscation":"7b50a"}

        data: {"id":"chatcmpl-e12755fe99fff72b22c44cb7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-199e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"t\", \"content\": \"The "}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_922019569b","usage":null,"obfuscation":"5b712e"}

        data: {"id":"chatcmpl-e12755fe99fff72b22c44cb7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-199e-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"harbour is calm.\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_922019569b","usage":null,"obfuscation":"4a55730"}

        data: {"error":{"message":"The server had an error while processing your request.","type":"server_error","param":null,"code":null}}

    chunks: [482, 383, 385, 381, 133]
version: 1
