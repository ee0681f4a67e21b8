# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/refusal
  protocol: openai-chat
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: The model declined and stopped normally, with its words in `refusal`. Return them or raise; never drop them.
  expected: [ok, incomplete]
  provider_reasons: [stop]
  text: I will not describe that harbour.
  model: gpt-4o-3498
  max_tokens: 749
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3498","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":749,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c25b28c7c679030ea4893c89","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3498-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":null,"refusal":""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c25b28c7c679030ea4893c89","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3498-2024-08-06","choices":[{"index":0,"delta":{"refusal":"I will not "},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c25b28c7c679030ea4893c89","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3498-2024-08-06","choices":[{"index":0,"delta":{"refusal":"describe th"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c25b28c7c679030ea4893c89","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3498-2024-08-06","choices":[{"index":0,"delta":{"refusal":"at harbour."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c25b28c7c679030ea4893c89","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3498-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-c25b28c7c679030ea4893c89","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-3498-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}

        data: [DONE]

    chunks: [255, 232, 232, 232, 211, 220, 14]
version: 1
