# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/vllm-abort
  protocol: openai-chat
  provider: vllm
  level: dialect
  provenance: constructed
  source: 'vllm 0.36.0: vllm/v1/engine/__init__.py'
  why: The request was cancelled on the server while the model was writing.
  expected: [incomplete]
  provider_reasons: [abort]
  model: gpt-4o-64cc
  max_tokens: 181
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-64cc","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":181,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-3caefe4ded85561f4b23c901","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64cc-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3caefe4ded85561f4b23c901","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64cc-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3caefe4ded85561f4b23c901","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64cc-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3caefe4ded85561f4b23c901","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64cc-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-3caefe4ded85561f4b23c901","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64cc-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"abort"}]}

        data: {"id":"chatcmpl-3caefe4ded85561f4b23c901","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-64cc-2024-08-06","choices":[],"usage":{"prompt_tokens":69,"completion_tokens":45,"total_tokens":114}}

        data: [DONE]

    chunks: [255, 239, 239, 237, 212, 221, 14]
version: 1
