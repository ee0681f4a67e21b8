metadata:
  format: 1
  id: openai-chat/passthrough/openrouter-rate-limit-in-stream
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: transcribed
  source: https://github.com/OpenRouterTeam/docs/blob/c26125a5fa92cb52ac67f0c75b717229567db716/api_reference/errors-and-debugging.mdx
    (The events before the deciding one are stand-ins.)
  why: A rate limit arrives in a chunk whose finish reason is `error`. Waiting cures it, so it is not an incomplete reply.
  expected: [passthrough]
  kinds: [rate_limit]
  provider_reasons: [error]
  model: gpt-4o-df46
  max_tokens: 903
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-df46","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":903,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-34400d554ce54d9b20b048cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-df46","choices":[{"index":0,"delta":{"role":"assistant","content":"","refusal":null},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-34400d554ce54d9b20b048cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-df46","choices":[{"index":0,"delta":{"content":"The harbour lies b"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-34400d554ce54d9b20b048cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-df46","choices":[{"index":0,"delta":{"content":"elow the old town,"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-34400d554ce54d9b20b048cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-df46","choices":[{"index":0,"delta":{"content":" where the first"},"logprobs":null,"finish_reason":null}]}

        data: {"id":"chatcmpl-34400d554ce54d9b20b048cd","object":"chat.completion.chunk","created":1767225600,"model":"gpt-4o-df46","provider":"OpenAI","error":{"code":429,"message":"Rate limit exceeded","metadata":{"error_type":"rate_limit_exceeded"}},"choices":[{"index":0,"delta":{"content":""},"finish_reason":"error"}]}

    chunks: [244, 228, 228, 226, 318]
version: 1
