# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/open-webui-early-stop
  protocol: openai-chat
  provider: open-webui
  level: disputed
  provenance: constructed
  source: https://github.com/1jehuang/jcode/issues/1326
  why: More text follows a `stop`, and then the stream closes cleanly. That `stop` was not the end of the reply.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  model: gpt-4o-f06d
  max_tokens: 889
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-f06d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":889,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-7b8519ea49087bed9df8238e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f06d-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7b8519ea49087bed9df8238e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f06d-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7b8519ea49087bed9df8238e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f06d-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-7b8519ea49087bed9df8238e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f06d-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-7b8519ea49087bed9df8238e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f06d-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-7b8519ea49087bed9df8238e","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-f06d-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

    chunks: [255, 239, 211, 239, 211, 237]
version: 1
