metadata:
  format: 1
  id: openai-chat/control/litellm-text
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished reply. It must come back with its text.
  expected: [ok]
  provider_reasons: [stop]
  text: 2 + 2 is 4.
  model: smol-a289
  max_tokens: 264
  recipe: text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"What is 2+2? Answer briefly."}],"max_tokens":128,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-rGWE0gJYFHwiDw9SN5A4xaqyIF0GKoTB","created":1798916301,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-rGWE0gJYFHwiDw9SN5A4xaqyIF0GKoTB","created":1798916301,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-rGWE0gJYFHwiDw9SN5A4xaqyIF0GKoTB","created":1798916301,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" +"},"finish_reason":null}]}

        data: {"id":"chatcmpl-rGWE0gJYFHwiDw9SN5A4xaqyIF0GKoTB","created":1798916301,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-rGWE0gJYFHwiDw9SN5A4xaqyIF0GKoTB","created":1798916301,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":"2"},"finish_reason":null}]}

        data: {"id":"chatcmpl-rGWE0gJYFHwiDw9SN5A4xaqyIF0GKoTB","created":1798916301,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-rGWE0gJYFHwiDw9SN5A4xaqyIF0GKoTB","created":1798916301,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-rGWE0gJYFHwiDw9SN5A4xaqyIF0GKoTB","created":1798916301,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":"4"},"finish_reason":null}]}

        data: {"id":"chatcmpl-rGWE0gJYFHwiDw9SN5A4xaqyIF0GKoTB","created":1798916301,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-rGWE0gJYFHwiDw9SN5A4xaqyIF0GKoTB","created":1798916301,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-rGWE0gJYFHwiDw9SN5A4xaqyIF0GKoTB","created":1798916301,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":9,"prompt_tokens":19,"total_tokens":28,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":9},"prompt_tokens_details":{"cached_tokens":18}}}

        data: [DONE]

    chunks: [235, 230, 231, 230, 230, 232, 230, 230, 230, 219, 398, 14]
version: 1
