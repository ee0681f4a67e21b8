# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/context-overflow/zhipu-model-context-window-exceeded
  protocol: openai-chat
  provider: zhipu
  level: disputed
  provenance: constructed
  source: 'https://github.com/badlogic/pi-mono (secondhand: a client''s notes in packages/ai/src/utils/overflow.ts)'
  why: The window is full, reported as a finish reason.
  expected: [context_overflow, incomplete]
  provider_reasons: [model_context_window_exceeded]
  model: gpt-4o-3122
  max_tokens: 989
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3122","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":989,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-57b1183efe4ac8f725c9d262","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3122-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-57b1183efe4ac8f725c9d262","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3122-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-57b1183efe4ac8f725c9d262","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3122-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-57b1183efe4ac8f725c9d262","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3122-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-57b1183efe4ac8f725c9d262","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3122-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"model_context_window_exceeded"}]}

        data: {"id":"chatcmpl-57b1183efe4ac8f725c9d262","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3122-2024-08-06","choices":[],"usage":{"prompt_tokens":57,"completion_tokens":39,"total_tokens":96}}

        data: [DONE]

    chunks: [255, 239, 239, 237, 236, 220, 14]
version: 1
