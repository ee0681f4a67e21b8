metadata:
  format: 1
  id: openai-chat/passthrough/litellm-upstream-killed
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The server failed. The request was not at fault, so the error passes through.
  expected: [passthrough]
  kinds: [connection, server]
  model: smol-4edd
  max_tokens: 337
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/chat/completions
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-sb7Eoo6wW6W05cM6zotl5xdFUL8ylecl","created":1798916500,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-sb7Eoo6wW6W05cM6zotl5xdFUL8ylecl","created":1798916500,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":"Once"},"finish_reason":null}]}

        data: {"id":"chatcmpl-sb7Eoo6wW6W05cM6zotl5xdFUL8ylecl","created":1798916500,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" upon"},"finish_reason":null}]}

        data: {"id":"chatcmpl-sb7Eoo6wW6W05cM6zotl5xdFUL8ylecl","created":1798916500,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-sb7Eoo6wW6W05cM6zotl5xdFUL8ylecl","created":1798916500,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" time"},"finish_reason":null}]}

        data: {"error": {"message": "litellm.APIConnectionError: APIConnectionError: OpenAIException - Connection error.", "type": "internal_server_error", "param": null, "code": "500"}}

    chunks: [235, 233, 234, 231, 234, 180]
version: 1
