# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/done-without-reason
  protocol: openai-chat
  provider: proxy
  level: disputed
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: '`[DONE]` follows half a sentence and no finish reason. A gateway can add that marker to a broken stream.'
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  model: gpt-4o-7627
  max_tokens: 483
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-7627","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":483,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-8f7f41ddb4317ee7e7868091","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7627-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_e69322122c","usage":null,"obfuscation":"8fd"}

        data: {"id":"chatcmpl-8f7f41ddb4317ee7e7868091","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7627-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_e69322122c","usage":null,"obfuscation":"3bc5"}

        data: {"id":"chatcmpl-8f7f41ddb4317ee7e7868091","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7627-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_e69322122c","usage":null,"obfuscation":"139b3"}

        data: {"id":"chatcmpl-8f7f41ddb4317ee7e7868091","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7627-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_e69322122c","usage":null,"obfuscation":"132ae7"}

        data: [DONE]

    chunks: [350, 335, 336, 335, 14]
version: 1
