# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/vllm-repetition
  protocol: openai-chat
  provider: vllm
  level: dialect
  provenance: constructed
  source: 'vllm 0.36.0: vllm/v1/engine/__init__.py'
  why: The server stopped a model that kept repeating itself.
  expected: [incomplete]
  provider_reasons: [repetition]
  model: gpt-4o-293c
  max_tokens: 571
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-293c","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":571,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-278c19f7c0c610565f316997","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-293c-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-278c19f7c0c610565f316997","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-293c-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-278c19f7c0c610565f316997","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-293c-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-278c19f7c0c610565f316997","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-293c-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-278c19f7c0c610565f316997","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-293c-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"repetition"}]}

        data: {"id":"chatcmpl-278c19f7c0c610565f316997","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-293c-2024-08-06","choices":[],"usage":{"prompt_tokens":90,"completion_tokens":28,"total_tokens":118}}

        data: [DONE]

    chunks: [255, 239, 239, 237, 217, 221, 14]
version: 1
