# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/whole-sentence
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: The budget ran out just after a full stop. The text looks finished, and only the reason says that it is not.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  model: gpt-4o-13c7
  max_tokens: 677
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-13c7","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":677,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-536c3d35ddf1b32ff3bd315b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-13c7-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-536c3d35ddf1b32ff3bd315b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-13c7-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-536c3d35ddf1b32ff3bd315b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-13c7-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-536c3d35ddf1b32ff3bd315b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-13c7-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-536c3d35ddf1b32ff3bd315b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-13c7-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-536c3d35ddf1b32ff3bd315b","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-13c7-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":677,"total_tokens":698}}

        data: [DONE]

    chunks: [255, 240, 240, 240, 213, 222, 14]
version: 1
