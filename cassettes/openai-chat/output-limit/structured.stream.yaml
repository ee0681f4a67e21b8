# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/structured
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: The budget ran out inside the object. The caller needs to hear that, not that some JSON was invalid.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  needs: [structured_output]
  model: gpt-4o-2d07
  max_tokens: 106
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-2d07","messages":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_completion_tokens":106,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-b96ba5509165b76e13dcb620","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2d07-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b96ba5509165b76e13dcb620","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2d07-2024-08-06","choices":[{"index":0,"delta":{"content":"{\"title\": \"The ha"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b96ba5509165b76e13dcb620","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2d07-2024-08-06","choices":[{"index":0,"delta":{"content":"rbour\", \"summary\""},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b96ba5509165b76e13dcb620","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2d07-2024-08-06","choices":[{"index":0,"delta":{"content":": \"Calm water and"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-b96ba5509165b76e13dcb620","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2d07-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}]}

        data: {"id":"chatcmpl-b96ba5509165b76e13dcb620","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-2d07-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":106,"total_tokens":127}}

        data: [DONE]

    chunks: [255, 241, 241, 239, 213, 222, 14]
version: 1
