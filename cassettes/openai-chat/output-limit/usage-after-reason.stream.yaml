# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/usage-after-reason
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: constructed
  source: cassettes/openai-chat/output-limit/litellm-budget-in-text.stream.yaml (the last chunk)
  why: The usage chunk has a choice whose reason is null. It must not overwrite the `length` that came before it.
  expected: [output_limit]
  provider_reasons: [length]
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
        data: {"id":"chatcmpl-de271f568dc979279f4b12f8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5465-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-de271f568dc979279f4b12f8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5465-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-de271f568dc979279f4b12f8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5465-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-de271f568dc979279f4b12f8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5465-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-de271f568dc979279f4b12f8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5465-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-de271f568dc979279f4b12f8","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-5465-2024-08-06","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"prompt_tokens":57,"completion_tokens":702,"total_tokens":759}}

        data: [DONE]

    chunks: [255, 239, 239, 237, 213, 265, 14]
version: 1
