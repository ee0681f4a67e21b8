# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/dropped
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: The connection breaks in the middle of the text. That is a network error, and a retry may work.
  expected: [passthrough]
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
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-34400d554ce54d9b20b048cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-98fd-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-34400d554ce54d9b20b048cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-98fd-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-34400d554ce54d9b20b048cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-98fd-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-34400d554ce54d9b20b048cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-98fd-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

    chunks: [255, 239, 239, 237]
    ending: dropped
version: 1
