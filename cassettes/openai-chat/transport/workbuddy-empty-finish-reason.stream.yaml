# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/transport/workbuddy-empty-finish-reason
  protocol: openai-chat
  provider: workbuddy
  level: disputed
  provenance: constructed
  source: https://github.com/CangShui/workbuddy-gateway/pull/3, https://github.com/aaif-goose/goose/pull/10258
  why: The stream closes cleanly, and its only reasons were `""`. None of them says that the reply finished.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  model: gpt-4o-1ed0
  max_tokens: 357
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1ed0","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":357,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-22cde45577ce521fe479f06c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1ed0-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-22cde45577ce521fe479f06c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1ed0-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-22cde45577ce521fe479f06c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1ed0-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-22cde45577ce521fe479f06c","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1ed0-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":""}]}

    chunks: [253, 237, 237, 235]
version: 1
