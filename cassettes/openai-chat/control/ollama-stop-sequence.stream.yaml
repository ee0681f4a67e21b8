metadata:
  format: 1
  id: openai-chat/control/ollama-stop-sequence
  protocol: openai-chat
  provider: ollama
  level: dialect
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The reply ended at a stop sequence that the caller asked for. That is a finished reply.
  expected: [ok]
  provider_reasons: [stop]
  text: Once upon a
  model: smol-5882
  max_tokens: 241
  recipe: stop-sequence
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write a very long story about a dragon. Start with \"Once
      upon a time\"."}],"max_tokens":128,"stop":[" time"],"stream":true,"stream_options":{"include_usage":true},"temperature":0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-954","object":"chat.completion.chunk","created":1798916328,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Once"},"finish_reason":null}]}

        data: {"id":"chatcmpl-954","object":"chat.completion.chunk","created":1798916328,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" upon"},"finish_reason":null}]}

        data: {"id":"chatcmpl-954","object":"chat.completion.chunk","created":1798916328,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-954","object":"chat.completion.chunk","created":1798916328,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-954","object":"chat.completion.chunk","created":1798916328,"model":"smol","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":27,"completion_tokens":4,"total_tokens":31}}

        data: [DONE]

    chunks: [222, 223, 220, 447]
version: 1
