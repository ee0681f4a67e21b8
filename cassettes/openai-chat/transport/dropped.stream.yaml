# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/dropped
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The connection breaks in the middle of the text. That is a network error, and a retry may work.
  expected: [passthrough]
  kinds: [connection]
  universal: true
  model: gpt-4o-98fd
  max_tokens: 562
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-98fd","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":562,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-1a35395d084a86aa497e2e1b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-98fd-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_46122d6576","usage":null,"obfuscation":"445"}

        data: {"id":"chatcmpl-1a35395d084a86aa497e2e1b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-98fd-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_46122d6576","usage":null,"obfuscation":"bf9a"}

        data: {"id":"chatcmpl-1a35395d084a86aa497e2e1b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-98fd-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_46122d6576","usage":null,"obfuscation":"17ce4"}

        data: {"id":"chatcmpl-1a35395d084a86aa497e2e1b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-98fd-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_46122d6576","usage":null,"obfuscation":"f63fac"}

    chunks: [350, 335, 336, 335]
    ending: dropped
version: 1
