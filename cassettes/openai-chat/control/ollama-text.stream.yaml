metadata:
  format: 1
  id: openai-chat/control/ollama-text
  protocol: openai-chat
  provider: ollama
  level: dialect
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: An ordinary finished reply. It must come back with its text.
  expected: [ok]
  provider_reasons: [stop]
  text: The answer to this question would be 4, since 2 + 2 equals 4.
  model: smol-cb8d
  max_tokens: 195
  recipe: text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"What is 2+2? Answer briefly."}],"max_tokens":128,"stream":true,"stream_options":{"include_usage":true},"temperature":0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916324,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916324,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" answer"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916324,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916324,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" this"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916324,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" question"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916324,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" would"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916324,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" be"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916324,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916324,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916324,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916324,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" since"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916325,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916325,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916325,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" +"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916325,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916325,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916325,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" equals"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916325,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916325,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916325,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916325,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-357","object":"chat.completion.chunk","created":1798916325,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":19,"completion_tokens":21,"total_tokens":40}}

        data: [DONE]

    chunks: [221, 225, 221, 223, 227, 224, 221, 219, 219, 219, 224, 219, 219, 220, 219, 219, 225, 219, 219, 219, 448]
version: 1
