# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/workbuddy-empty-finish-reason-text
  protocol: openai-chat
  provider: workbuddy
  level: dialect
  provenance: constructed
  source: https://github.com/CangShui/workbuddy-gateway/pull/3, https://github.com/aaif-goose/goose/pull/10258
  why: Every chunk before the last has `""` for its reason. That is not the end, and more text follows.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-941f
  max_tokens: 786
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-941f","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":786,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-813d4822c2d4934bcef3a503","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-941f-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-813d4822c2d4934bcef3a503","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-941f-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-813d4822c2d4934bcef3a503","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-941f-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-813d4822c2d4934bcef3a503","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-941f-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-813d4822c2d4934bcef3a503","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-941f-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-813d4822c2d4934bcef3a503","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-941f-2024-08-06","choices":[],"usage":{"prompt_tokens":59,"completion_tokens":21,"total_tokens":80}}

        data: [DONE]

    chunks: [253, 238, 238, 238, 211, 220, 14]
version: 1
