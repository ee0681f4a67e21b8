# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/structured
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: A filter stopped the model inside the object. The cause is the filter, not the broken JSON.
  expected: [incomplete]
  provider_reasons: [content_filter]
  universal: true
  needs: [structured_output]
  model: gpt-4o-101f
  max_tokens: 777
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-101f","messages":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_completion_tokens":777,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-0e722e42c85d00209ab47521","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-101f-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0e722e42c85d00209ab47521","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-101f-2024-08-06","choices":[{"index":0,"delta":{"content":"{\"title\": \"The ha"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0e722e42c85d00209ab47521","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-101f-2024-08-06","choices":[{"index":0,"delta":{"content":"rbour\", \"summary\""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0e722e42c85d00209ab47521","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-101f-2024-08-06","choices":[{"index":0,"delta":{"content":": \"Calm water and"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-0e722e42c85d00209ab47521","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-101f-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"content_filter"}]}

        data: {"id":"chatcmpl-0e722e42c85d00209ab47521","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-101f-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}

        data: [DONE]

    chunks: [255, 241, 241, 239, 221, 220, 14]
version: 1
