metadata:
  format: 1
  id: openai-chat/incomplete/azure-async-filter
  protocol: openai-chat
  provider: azure
  level: dialect
  provenance: constructed
  source: https://learn.microsoft.com/azure/foundry/openai/concepts/content-streaming (read in unattributed copies of its
    sample stream; the events before the verdict are stand-ins)
  why: The filter runs behind the text. Its verdict comes late, in a chunk with no `delta` and an empty id.
  expected: [incomplete]
  provider_reasons: [content_filter]
  model: gpt-4o-c219
  max_tokens: 756
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c219","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":756,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-34400d554ce54d9b20b048cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c219","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-34400d554ce54d9b20b048cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c219","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-34400d554ce54d9b20b048cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c219","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-34400d554ce54d9b20b048cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-c219","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"","object":"","created":0,"model":"","choices":[{"index":0,"finish_reason":"content_filter","content_filter_results":{"protected_material_text":{"detected":true,"filtered":true}},"content_filter_offsets":{"check_offset":65,"start_offset":65,"end_offset":1056}}],"usage":null}

        data: [DONE]

    chunks: [244, 228, 228, 226, 290, 14]
version: 1
