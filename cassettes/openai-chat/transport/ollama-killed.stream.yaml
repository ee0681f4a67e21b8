metadata:
  format: 1
  id: openai-chat/transport/ollama-killed
  protocol: openai-chat
  provider: ollama
  level: dialect
  provenance: recorded
  source: Ollama 0.24.0 with SmolLM2-135M-Instruct
  why: The connection breaks in the middle of the reply. A retry may work.
  expected: [passthrough]
  kinds: [connection]
  model: smol-3ff6
  max_tokens: 553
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
        data: {"id":"chatcmpl-481","object":"chat.completion.chunk","created":1798916521,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Once"},"finish_reason":null}]}

        data: {"id":"chatcmpl-481","object":"chat.completion.chunk","created":1798916521,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" upon"},"finish_reason":null}]}

        data: {"id":"chatcmpl-481","object":"chat.completion.chunk","created":1798916521,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-481","object":"chat.completion.chunk","created":1798916521,"model":"smol","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" time"},"finish_reason":null}]}

    chunks: [222, 223, 220, 223]
    ending: dropped
version: 1
