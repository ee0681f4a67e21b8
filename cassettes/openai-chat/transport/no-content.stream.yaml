# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/no-content
  protocol: openai-chat
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/_streaming.py
  why: The stream closes cleanly before any content. With no stop reason, that is a failure and not an empty reply.
  expected: [passthrough, incomplete]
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a2141323c95226b3e7326aed","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-9ea4-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

version: 1
