metadata:
  format: 1
  id: openai-chat/output-limit/openrouter-length-then-error
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openrouter/test_openrouter_stream_error.yaml
  why: After `length` comes an error about a token limit, on which the SDK raises. The client has to remember the reason that
    it saw first.
  expected: [output_limit]
  provider_reasons: [length]
  model: gpt-4o-78ed
  max_tokens: 678
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-78ed","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":678,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : OPENROUTER PROCESSING

        data: {"id":"chatcmpl-32ffff04df31361a150e1a10","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-78ed","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-32ffff04df31361a150e1a10","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-78ed","choices":[{"index":0,"delta":{"reasoning":"The question is about"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-32ffff04df31361a150e1a10","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-78ed","choices":[{"index":0,"delta":{"reasoning":" a harbour, so I shou"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-32ffff04df31361a150e1a10","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-78ed","choices":[{"index":0,"delta":{"reasoning":"ld first decide which"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-32ffff04df31361a150e1a10","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-78ed","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"length","native_finish_reason":"length"}]}

        data: {"id":"chatcmpl-32ffff04df31361a150e1a10","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-78ed","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":"length","native_finish_reason":"length"}]}

        data: {"id":"chatcmpl-32ffff04df31361a150e1a10","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-78ed","choices":[{"index":0,"delta":{"content":"","role":"assistant"},"logprobs":null,"finish_reason":null,"native_finish_reason":null}],"usage":{"prompt_tokens":21,"completion_tokens":678,"total_tokens":699},"error":{"code":400,"message":"Token limit reached"}}

        data: [DONE]

    chunks: [25, 244, 233, 233, 233, 265, 265, 382, 14]
version: 1
