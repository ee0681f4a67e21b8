# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/no-final-event
  protocol: openai-chat
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The stream closes cleanly in the middle of the text. No stop reason came and the SDK raises nothing, so the adapter
    must.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  universal: true
  model: gpt-4o-7bd4
  max_tokens: 191
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-7bd4","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":191,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c1e1e38839d75a9811fb71d1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7bd4-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_efee39f0d8","usage":null,"obfuscation":"60b"}

        data: {"id":"chatcmpl-c1e1e38839d75a9811fb71d1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7bd4-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_efee39f0d8","usage":null,"obfuscation":"7de8"}

        data: {"id":"chatcmpl-c1e1e38839d75a9811fb71d1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7bd4-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_efee39f0d8","usage":null,"obfuscation":"32b01"}

        data: {"id":"chatcmpl-c1e1e38839d75a9811fb71d1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7bd4-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_efee39f0d8","usage":null,"obfuscation":"7df8fb"}

    chunks: [350, 335, 336, 335]
version: 1
