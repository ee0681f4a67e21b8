# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/tgi-eos-token
  protocol: openai-chat
  provider: tgi
  level: dialect
  provenance: constructed
  source: 'litellm 1.115.1: litellm/litellm_core_utils/core_helpers.py (secondhand: a client''s table of reasons)'
  why: Another name for the model's own end of its answer.
  expected: [ok]
  provider_reasons: [eos_token]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-1d80
  max_tokens: 929
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1d80","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":929,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-ead2c9e4f995e57de9ead45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1d80-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ead2c9e4f995e57de9ead45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1d80-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour is calm"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ead2c9e4f995e57de9ead45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1d80-2024-08-06","choices":[{"index":0,"delta":{"content":", and the fishing b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ead2c9e4f995e57de9ead45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1d80-2024-08-06","choices":[{"index":0,"delta":{"content":"oats are coming in."},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-ead2c9e4f995e57de9ead45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1d80-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"eos_token"}]}

        data: {"id":"chatcmpl-ead2c9e4f995e57de9ead45d","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1d80-2024-08-06","choices":[],"usage":{"prompt_tokens":79,"completion_tokens":16,"total_tokens":95}}

        data: [DONE]

    chunks: [255, 240, 240, 240, 216, 220, 14]
version: 1
