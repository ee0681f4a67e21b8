# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/workbuddy-empty-finish-reason
  protocol: openai-chat
  provider: workbuddy
  level: dialect
  provenance: constructed
  source: https://github.com/CangShui/workbuddy-gateway/pull/3, https://github.com/aaif-goose/goose/pull/10258
  why: The first reason that is not null is `""`. The one that counts is `length`, which comes last.
  expected: [output_limit]
  provider_reasons: [length]
  model: gpt-4o-8519
  max_tokens: 194
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8519","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":194,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-d7ed46f4a494bd15de94dd93","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8519-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-d7ed46f4a494bd15de94dd93","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8519-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-d7ed46f4a494bd15de94dd93","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8519-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-d7ed46f4a494bd15de94dd93","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8519-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":""}]}

        data: {"id":"chatcmpl-d7ed46f4a494bd15de94dd93","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8519-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-d7ed46f4a494bd15de94dd93","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8519-2024-08-06","choices":[],"usage":{"prompt_tokens":82,"completion_tokens":194,"total_tokens":276}}

        data: [DONE]

    chunks: [253, 237, 237, 235, 213, 222, 14]
version: 1
