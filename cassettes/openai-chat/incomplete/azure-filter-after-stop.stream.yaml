# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/azure-filter-after-stop
  protocol: openai-chat
  provider: azure
  level: dialect
  provenance: constructed
  source: https://learn.microsoft.com/azure/foundry/openai/concepts/content-streaming (the late verdict; that it follows `stop`
    is inferred)
  why: A filter that runs behind the model gives its verdict after `stop`. The later reason is the true one.
  expected: [incomplete]
  provider_reasons: [content_filter]
  model: gpt-4o-0407
  max_tokens: 558
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-0407","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":558,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-66cfda742d411ea9dab286a5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0407-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-66cfda742d411ea9dab286a5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0407-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-66cfda742d411ea9dab286a5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0407-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-66cfda742d411ea9dab286a5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0407-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-66cfda742d411ea9dab286a5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0407-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-66cfda742d411ea9dab286a5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0407-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"content_filter","content_filter_results":{"protected_material_text":{"detected":true,"filtered":true}}}]}

        data: {"id":"chatcmpl-66cfda742d411ea9dab286a5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-0407-2024-08-06","choices":[],"usage":{"prompt_tokens":77,"completion_tokens":15,"total_tokens":92}}

        data: [DONE]

    chunks: [255, 240, 240, 240, 211, 308, 220, 14]
version: 1
