# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/repeated-argument-delta
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: Two deltas of a call's arguments in a row are the same. Both belong to the arguments.
  expected: [ok]
  provider_reasons: [tool_calls]
  tool_calls:
  - name: write_file
    arguments:
      path: rule.txt
      content: ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  universal: true
  needs: [tools]
  model: gpt-4o-c79f
  max_tokens: 482
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c79f","messages":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_completion_tokens":482,"stream":true,"stream_options":{"include_usage":true},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        data: {"id":"chatcmpl-9cd32283c627ae5121214fbc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c79f-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":null,"tool_calls":[{"index":0,"id":"call_f1fb1b5c564f9de1b81be090","type":"function","function":{"name":"write_file","arguments":""}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_2eb568ee9e","usage":null,"obfuscation":"292"}

        data: {"id":"chatcmpl-9cd32283c627ae5121214fbc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c79f-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"path\": \"rule.txt\", \"content\": \"~~~~~~~"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_2eb568ee9e","usage":null,"obfuscation":"cbb68"}

        data: {"id":"chatcmpl-9cd32283c627ae5121214fbc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c79f-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"~~~~~~~~~~~~~~~~~~~~"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_2eb568ee9e","usage":null,"obfuscation":"252014"}

        data: {"id":"chatcmpl-9cd32283c627ae5121214fbc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c79f-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"~~~~~~~~~~~~~~~~~~~~"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_2eb568ee9e","usage":null,"obfuscation":"252014"}

        data: {"id":"chatcmpl-9cd32283c627ae5121214fbc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c79f-2024-08-06","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~\"}"}}]},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_2eb568ee9e","usage":null,"obfuscation":"8c089ba"}

        data: {"id":"chatcmpl-9cd32283c627ae5121214fbc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c79f-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls"}],"service_tier":"default","system_fingerprint":"fp_2eb568ee9e","usage":null,"obfuscation":"1432ee1b"}

        data: {"id":"chatcmpl-9cd32283c627ae5121214fbc","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c79f-2024-08-06","choices":[],"usage":{"prompt_tokens":83,"completion_tokens":13,"total_tokens":96,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_2eb568ee9e","obfuscation":"88c336956"}

        data: [DONE]

    chunks: [482, 407, 381, 381, 402, 317, 499, 14]
version: 1
