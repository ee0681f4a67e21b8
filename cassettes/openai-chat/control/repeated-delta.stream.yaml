# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/repeated-delta
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: Two deltas in a row are the same. Both belong to the text.
  expected: [ok]
  provider_reasons: [stop]
  text: Row! Row! Row!
  universal: true
  model: gpt-4o-4f95
  max_tokens: 602
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4f95","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":602,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b291ead2563b302cfedf9f82","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4f95-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b291ead2563b302cfedf9f82","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4f95-2024-08-06","choices":[{"index":0,"delta":{"content":"Row! "},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b291ead2563b302cfedf9f82","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4f95-2024-08-06","choices":[{"index":0,"delta":{"content":"Row! "},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b291ead2563b302cfedf9f82","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4f95-2024-08-06","choices":[{"index":0,"delta":{"content":"Row!"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b291ead2563b302cfedf9f82","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4f95-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-b291ead2563b302cfedf9f82","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-4f95-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}

        data: [DONE]

    chunks: [255, 226, 226, 225, 211, 220, 14]
version: 1
