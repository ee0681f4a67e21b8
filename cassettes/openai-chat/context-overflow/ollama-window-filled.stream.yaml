# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/context-overflow/ollama-window-filled
  protocol: openai-chat
  provider: ollama
  level: disputed
  provenance: constructed
  source: https://github.com/NousResearch/hermes-agent/issues/106120 (the counts; the envelope is a stand-in), docs/servers.md
    (the reason)
  why: The reason is the budget's, but little of that was spent, and input and output add up to the window. A larger budget
    cannot help, and a shorter history can.
  expected: [context_overflow, incomplete]
  provider_reasons: [length]
  model: gpt-4o-6956
  max_tokens: 559
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-6956","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":559,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-a4886eb07054946c51777caa","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-6956-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a4886eb07054946c51777caa","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-6956-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a4886eb07054946c51777caa","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-6956-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a4886eb07054946c51777caa","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-6956-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-a4886eb07054946c51777caa","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-6956-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-a4886eb07054946c51777caa","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-6956-2024-08-06","choices":[],"usage":{"prompt_tokens":127957,"completion_tokens":43,"total_tokens":128000}}

        data: [DONE]

    chunks: [255, 239, 239, 237, 213, 228, 14]
version: 1
