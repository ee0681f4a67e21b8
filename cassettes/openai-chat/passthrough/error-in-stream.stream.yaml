# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/passthrough/error-in-stream
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: The server failed after it had sent status 200 and some text. A retry may work, and the text is no answer.
  expected: [passthrough]
  universal: true
  model: gpt-4o-221b
  max_tokens: 396
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-221b","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":396,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-4c99b5d3ec9d6f5cc3baa1a6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-221b-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4c99b5d3ec9d6f5cc3baa1a6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-221b-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4c99b5d3ec9d6f5cc3baa1a6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-221b-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-4c99b5d3ec9d6f5cc3baa1a6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-221b-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"error":{"message":"The server had an error while processing your request.","type":"server_error","param":null,"code":null}}

    chunks: [255, 239, 239, 237, 133]
version: 1
