# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/text
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: The model finished its answer.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gpt-4o-53cc
  max_tokens: 973
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-53cc","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":973,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-8736155785bea50fe183bec1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-53cc-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8736155785bea50fe183bec1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-53cc-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8736155785bea50fe183bec1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-53cc-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8736155785bea50fe183bec1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-53cc-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-8736155785bea50fe183bec1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-53cc-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-8736155785bea50fe183bec1","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-53cc-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}

        data: [DONE]

    chunks: [255, 240, 240, 240, 211, 220, 14]
version: 1
