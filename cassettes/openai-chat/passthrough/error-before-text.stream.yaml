# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/passthrough/error-before-text
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: The server failed after it had sent status 200 and before any text. That is an error, not an empty reply.
  expected: [passthrough]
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-9e3d9b17dcfc003e212adbb1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b235-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"error":{"message":"The server had an error while processing your request.","type":"server_error","param":null,"code":null}}

    chunks: [255, 133]
version: 1
