# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/dropped-in-event
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The connection breaks inside an event. Half of an event is no part of any reply, now or in the next call.
  expected: [passthrough]
  kinds: [connection]
  universal: true
  model: gpt-4o-76f7
  max_tokens: 371
  deviation: Half of an event cannot be read.
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-76f7","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":371,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |-
        data: {"id":"chatcmpl-2d19590320d757745924348e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-76f7-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_11ab32ec12","usage":null,"obfuscation":"b5a"}

        data: {"id":"chatcmpl-2d19590320d757745924348e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-76f7-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_11ab32ec12","usage":null,"obfuscation":"e819"}

        data: {"id":"chatcmpl-2d19590320d757745924348e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-76f7-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_11ab32ec12","usage":null,"obfuscation":"5dc2d"}

        data: {"id":"chatcmpl-2d19590320d757745924348e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-76f7-2024-08-06","choices":[{"index":0,"delta":{"
    chunks: [350, 335, 336, 167]
    ending: dropped
version: 1
