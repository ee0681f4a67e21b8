# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/content-filter
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: A filter stopped the reply. The text that came before it is not the whole answer.
  expected: [incomplete]
  provider_reasons: [content_filter]
  universal: true
  model: gpt-4o-7795
  max_tokens: 533
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-7795","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":533,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-787ad82c7ebf05644dd241c6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7795-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-787ad82c7ebf05644dd241c6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7795-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-787ad82c7ebf05644dd241c6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7795-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-787ad82c7ebf05644dd241c6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7795-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-787ad82c7ebf05644dd241c6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7795-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"content_filter"}]}

        data: {"id":"chatcmpl-787ad82c7ebf05644dd241c6","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-7795-2024-08-06","choices":[],"usage":{"prompt_tokens":21,"completion_tokens":14,"total_tokens":35}}

        data: [DONE]

    chunks: [255, 239, 239, 237, 221, 220, 14]
version: 1
