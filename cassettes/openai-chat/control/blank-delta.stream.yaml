# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/blank-delta
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: One delta is only white space, and it belongs to the text like any other.
  expected: [ok]
  provider_reasons: [stop]
  text: |-
    NE

    SW
  universal: true
  model: gpt-4o-b74a
  max_tokens: 459
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-b74a","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":459,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ff8e44ff0d8cbd8cdf10c959","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b74a-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ff8e44ff0d8cbd8cdf10c959","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b74a-2024-08-06","choices":[{"index":0,"delta":{"content":"NE"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ff8e44ff0d8cbd8cdf10c959","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b74a-2024-08-06","choices":[{"index":0,"delta":{"content":"\n\n"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ff8e44ff0d8cbd8cdf10c959","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b74a-2024-08-06","choices":[{"index":0,"delta":{"content":"SW"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ff8e44ff0d8cbd8cdf10c959","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b74a-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-ff8e44ff0d8cbd8cdf10c959","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-b74a-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}

        data: [DONE]

    chunks: [255, 223, 225, 223, 211, 220, 14]
version: 1
