metadata:
  format: 1
  id: openai-chat/output-limit/litellm-budget-in-text
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The budget ran out before the text was finished.
  expected: [output_limit]
  provider_reasons: [length]
  model: smol-51e0
  max_tokens: 19
  recipe: budget-in-text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write a very long story about a dragon."}],"max_tokens":19,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":"Once"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" upon"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" time"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" lived"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" brave"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" dragon"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" named"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" Ly"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":"ra"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" Ly"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":"ra"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" was"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" fierce"},"finish_reason":null}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"finish_reason":"length","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-HXX8LdgBp3wnhzQ6qooX18dqSl3CWwcv","created":1798916310,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":19,"prompt_tokens":18,"total_tokens":37,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":19},"prompt_tokens_details":{"cached_tokens":17}}}

        data: [DONE]

    chunks: [235, 233, 234, 231, 234, 230, 235, 235, 231, 235, 236, 235, 232, 231, 230, 232, 231, 233, 231, 236, 221, 400,
      14]
version: 1
