metadata:
  format: 1
  id: openai-chat/output-limit/ollama-budget-in-text
  protocol: openai-chat
  provider: ollama
  level: dialect
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The budget ran out before the text was finished.
  expected: [output_limit]
  provider_reasons: [length]
  model: smol-dc0b
  max_tokens: 19
  recipe: budget-in-text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write a very long story about a dragon."}],"max_tokens":19,"stream":true,"stream_options":{"include_usage":true},"temperature":0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Once"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" upon"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" time"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" there"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" lived"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" brave"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" cunning"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" dragon"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" named"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Ly"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916329,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ra"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916330,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916330,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Ly"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916330,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ra"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916330,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" was"},"finish_reason":null}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916330,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-408","object":"chat.completion.chunk","created":1798916330,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":18,"completion_tokens":19,"total_tokens":37}}

        data: [DONE]

    chunks: [222, 223, 220, 223, 219, 224, 224, 220, 224, 222, 226, 225, 224, 221, 220, 219, 221, 220, 222, 450]
version: 1
