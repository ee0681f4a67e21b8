# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/sglang-server-interrupted
  protocol: openai-chat
  provider: sglang
  level: dialect
  provenance: constructed
  source: 'sglang 1.0.1: sglang/srt/entrypoints/openai/protocol.py'
  why: The server broke off the reply before the model ended it.
  expected: [incomplete]
  provider_reasons: [server_interrupted]
  model: gpt-4o-1fd4
  max_tokens: 886
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1fd4","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":886,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-bfec9633054f6c36a9076907","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1fd4-2024-08-06","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bfec9633054f6c36a9076907","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1fd4-2024-08-06","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bfec9633054f6c36a9076907","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1fd4-2024-08-06","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bfec9633054f6c36a9076907","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1fd4-2024-08-06","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-bfec9633054f6c36a9076907","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1fd4-2024-08-06","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"server_interrupted"}]}

        data: {"id":"chatcmpl-bfec9633054f6c36a9076907","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-1fd4-2024-08-06","choices":[],"usage":{"prompt_tokens":77,"completion_tokens":47,"total_tokens":124}}

        data: [DONE]

    chunks: [255, 239, 239, 237, 225, 221, 14]
version: 1
