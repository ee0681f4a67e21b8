# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/mistral-error
  protocol: openai-chat
  provider: mistral
  level: disputed
  provenance: constructed
  source: 'mistralai 3.14.0: mistralai/client/models/chatcompletionchoice.py'
  why: Generation failed, with no error object to say how.
  expected: [incomplete, passthrough]
  kinds: [server]
  provider_reasons: [error]
  model: gpt-4o-efac
  max_tokens: 402
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-efac","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":402,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-c7980c8ee455f1c76e49ef46","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-efac-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c7980c8ee455f1c76e49ef46","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-efac-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c7980c8ee455f1c76e49ef46","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-efac-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c7980c8ee455f1c76e49ef46","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-efac-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-c7980c8ee455f1c76e49ef46","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-efac-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"error"}]}

        data: {"id":"chatcmpl-c7980c8ee455f1c76e49ef46","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-efac-2024-08-06","choices":[],"usage":{"prompt_tokens":85,"completion_tokens":44,"total_tokens":129}}

        data: [DONE]

    chunks: [255, 239, 239, 237, 212, 221, 14]
version: 1
