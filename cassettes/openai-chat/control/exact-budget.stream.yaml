# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/exact-budget
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: The model finished with the last token of its budget. A full count alone does not mean a cut.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gpt-4o-be1f
  max_tokens: 431
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-be1f","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":431,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-f22799c52671cf10d85a72e6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-be1f-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f22799c52671cf10d85a72e6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-be1f-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f22799c52671cf10d85a72e6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-be1f-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f22799c52671cf10d85a72e6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-be1f-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-f22799c52671cf10d85a72e6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-be1f-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-f22799c52671cf10d85a72e6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-be1f-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":431,"total_tokens":452}}

        data: [DONE]

    chunks: [255, 240, 240, 240, 211, 222, 14]
version: 1
