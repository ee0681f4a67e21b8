# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/deepseek-insufficient-system-resource
  protocol: openai-chat
  provider: deepseek
  level: disputed
  provenance: constructed
  source: https://docs.rs/openai-interface/0.12.0/openai_interface/chat/enum.FinishReason.html (secondhand)
  why: The server ran short of capacity midway.
  expected: [incomplete, passthrough]
  kinds: [server, rate_limit]
  provider_reasons: [insufficient_system_resource]
  model: gpt-4o-37b4
  max_tokens: 286
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-37b4","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":286,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-1eef61f8f512c28ea1834af5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-37b4-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1eef61f8f512c28ea1834af5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-37b4-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1eef61f8f512c28ea1834af5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-37b4-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1eef61f8f512c28ea1834af5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-37b4-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-1eef61f8f512c28ea1834af5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-37b4-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"insufficient_system_resource"}]}

        data: {"id":"chatcmpl-1eef61f8f512c28ea1834af5","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-37b4-2024-08-06","choices":[],"usage":{"prompt_tokens":92,"completion_tokens":39,"total_tokens":131}}

        data: [DONE]

    chunks: [255, 239, 239, 237, 235, 221, 14]
version: 1
