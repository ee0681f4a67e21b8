# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/text
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: The budget ran out in the middle of a sentence. The input fitted, so a summary would not help.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  model: gpt-4o-6e38
  max_tokens: 532
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-6e38","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":532,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c7a5c9963f43f307f00becf8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-6e38-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c7a5c9963f43f307f00becf8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-6e38-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c7a5c9963f43f307f00becf8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-6e38-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c7a5c9963f43f307f00becf8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-6e38-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c7a5c9963f43f307f00becf8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-6e38-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-c7a5c9963f43f307f00becf8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-6e38-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":532,"total_tokens":553}}

        data: [DONE]

    chunks: [255, 239, 239, 237, 213, 222, 14]
version: 1
