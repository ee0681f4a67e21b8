# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/usage-after-reason
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: openai/_streaming.py
  why: The usage chunk has a choice whose reason is null. It must not overwrite the `length` that came before it.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  model: gpt-4o-5465
  max_tokens: 702
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-5465","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":702,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-72e4b6e169be5672aa2cd312","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5465-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-72e4b6e169be5672aa2cd312","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5465-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-72e4b6e169be5672aa2cd312","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5465-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-72e4b6e169be5672aa2cd312","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5465-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-72e4b6e169be5672aa2cd312","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5465-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-72e4b6e169be5672aa2cd312","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5465-2024-08-06","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"prompt_tokens":21,"completion_tokens":702,"total_tokens":723}}

        data: [DONE]

    chunks: [255, 239, 239, 237, 213, 265, 14]
version: 1
