# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/length-then-error
  protocol: openai-chat
  provider: openrouter
  level: disputed
  provenance: constructed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openrouter/test_openrouter_stream_error.yaml
    (the order; the error is a stand-in)
  why: The budget ran out and then the server failed. Either may be reported, though only the first will recur.
  expected: [output_limit, passthrough]
  kinds: [connection, server]
  provider_reasons: [length]
  model: gpt-4o-ad9c
  max_tokens: 643
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ad9c","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":643,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-98da2ac9e33f0806e30c2ed7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ad9c-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-98da2ac9e33f0806e30c2ed7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ad9c-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-98da2ac9e33f0806e30c2ed7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ad9c-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-98da2ac9e33f0806e30c2ed7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ad9c-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-98da2ac9e33f0806e30c2ed7","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-ad9c-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length"}]}

        data: {"error":{"message":"The connection to the model was lost.","type":"server_error","param":null,"code":null}}

    chunks: [255, 239, 239, 237, 213, 116]
version: 1
