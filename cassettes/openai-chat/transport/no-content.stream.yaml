# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/no-content
  protocol: openai-chat
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The stream closes cleanly before any content. With no stop reason, that is a failure and not an empty reply.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  universal: true
  model: gpt-4o-9ea4
  max_tokens: 971
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9ea4","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":971,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-12e22dd776c7484d88303830","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9ea4-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_bfeacf203a","usage":null,"obfuscation":"eb0"}

version: 1
