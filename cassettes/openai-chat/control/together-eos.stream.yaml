# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/together-eos
  protocol: openai-chat
  provider: together
  level: dialect
  provenance: constructed
  source: 'together 3.7.0: together/types/chat/chat_completion.py'
  why: The model wrote its end-of-sequence token, which is a normal end.
  expected: [ok]
  provider_reasons: [eos]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-978d
  max_tokens: 878
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-978d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":878,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ff979dfff8f81db06f2ef186","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-978d-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ff979dfff8f81db06f2ef186","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-978d-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ff979dfff8f81db06f2ef186","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-978d-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ff979dfff8f81db06f2ef186","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-978d-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ff979dfff8f81db06f2ef186","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-978d-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"eos"}]}

        data: {"id":"chatcmpl-ff979dfff8f81db06f2ef186","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-978d-2024-08-06","choices":[],"usage":{"prompt_tokens":69,"completion_tokens":39,"total_tokens":108}}

        data: [DONE]

    chunks: [255, 240, 240, 240, 210, 221, 14]
version: 1
