# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/one-chunk
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: A proxy that buffers delivers all the events at once. The reason is in a later one than the first.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  model: gpt-4o-c88b
  max_tokens: 778
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c88b","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":778,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-07a199afe7e96a1d43902568","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c88b-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-07a199afe7e96a1d43902568","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c88b-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-07a199afe7e96a1d43902568","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c88b-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-07a199afe7e96a1d43902568","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c88b-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-07a199afe7e96a1d43902568","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c88b-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-07a199afe7e96a1d43902568","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c88b-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":778,"total_tokens":799}}

        data: [DONE]

version: 1
