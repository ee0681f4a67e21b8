# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/passthrough/error-before-text
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/chat_terminal_metadata_matrix/streaming_gpt_4o_mini_roomy_plain_one.yaml
  why: The server failed after it had sent status 200 and before any text. That is an error, not an empty reply.
  expected: [passthrough]
  kinds: [server]
  universal: true
  model: gpt-4o-b235
  max_tokens: 819
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-b235","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":819,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-c4babc29eab794fc542ed29c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b235-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"service_tier":"default","system_fingerprint":"fp_e336aad573","usage":null,"obfuscation":"65d"}

        data: {"error":{"message":"The server had an error while processing your request.","type":"server_error","param":null,"code":null}}

    chunks: [350, 133]
version: 1
