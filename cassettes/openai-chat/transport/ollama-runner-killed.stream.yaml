metadata:
  format: 1
  id: openai-chat/transport/ollama-runner-killed
  protocol: openai-chat
  provider: ollama
  level: disputed
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The stream closes cleanly with no stop reason and no error. The SDK raises nothing, so the adapter must.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  model: smol-7fc9
  max_tokens: 376
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18434/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "smol", "messages": [{"role": "user", "content": "Write a very long story about a dragon. Start with
      \"Once upon a time\"."}], "max_completion_tokens": 303, "stream": true, "stream_options": {"include_usage": true}, "temperature":
      0}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"id":"chatcmpl-741","object":"chat.completion.chunk","created":1798916519,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Once"},"finish_reason":null}]}

        data: {"id":"chatcmpl-741","object":"chat.completion.chunk","created":1798916519,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" upon"},"finish_reason":null}]}

        data: {"id":"chatcmpl-741","object":"chat.completion.chunk","created":1798916519,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-741","object":"chat.completion.chunk","created":1798916519,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" time"},"finish_reason":null}]}

        data: {"id":"chatcmpl-741","object":"chat.completion.chunk","created":1798916519,"model":"","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

    chunks: [222, 223, 220, 223, 214]
version: 1
