# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/vllm-running-usage
  protocol: openai-chat
  provider: vllm
  level: dialect
  provenance: constructed
  source: vLLM's `--enable-force-include-usage` and `stream_options.continuous_usage_stats`; the envelope is OpenAI's
  why: Each chunk has the counts so far. The last are the reply's, and their sum is not.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-8190
  max_tokens: 412
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8190","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":412,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-cc93e53b7acb35c73fc7cf93","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8190-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}],"usage":{"prompt_tokens":54,"completion_tokens":0,"total_tokens":54}}

        data: {"id":"chatcmpl-cc93e53b7acb35c73fc7cf93","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8190-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}],"usage":{"prompt_tokens":54,"completion_tokens":1,"total_tokens":55}}

        data: {"id":"chatcmpl-cc93e53b7acb35c73fc7cf93","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8190-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}],"usage":{"prompt_tokens":54,"completion_tokens":2,"total_tokens":56}}

        data: {"id":"chatcmpl-cc93e53b7acb35c73fc7cf93","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8190-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}],"usage":{"prompt_tokens":54,"completion_tokens":3,"total_tokens":57}}

        data: {"id":"chatcmpl-cc93e53b7acb35c73fc7cf93","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8190-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":54,"completion_tokens":4,"total_tokens":58}}

        data: {"id":"chatcmpl-cc93e53b7acb35c73fc7cf93","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8190-2024-08-06","choices":[],"usage":{"prompt_tokens":54,"completion_tokens":17,"total_tokens":71}}

        data: [DONE]

    chunks: [324, 309, 309, 309, 280, 220, 14]
version: 1
