# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/passthrough/zhipu-network-error
  protocol: openai-chat
  provider: zhipu
  level: disputed
  provenance: constructed
  source: 'litellm 1.115.1: litellm/litellm_core_utils/core_helpers.py (secondhand: a client''s table of reasons)'
  why: The server failed midway, and only the finish reason says so.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  provider_reasons: [network_error]
  model: gpt-4o-8319
  max_tokens: 951
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8319","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":951,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-2dd9d49eb653a4457da03a89","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8319-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2dd9d49eb653a4457da03a89","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8319-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2dd9d49eb653a4457da03a89","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8319-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2dd9d49eb653a4457da03a89","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8319-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-2dd9d49eb653a4457da03a89","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8319-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"network_error"}]}

        data: {"id":"chatcmpl-2dd9d49eb653a4457da03a89","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-8319-2024-08-06","choices":[],"usage":{"prompt_tokens":60,"completion_tokens":38,"total_tokens":98}}

        data: [DONE]

    chunks: [255, 239, 239, 237, 220, 220, 14]
version: 1
