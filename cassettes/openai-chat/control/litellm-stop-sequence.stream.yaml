metadata:
  format: 1
  id: openai-chat/control/litellm-stop-sequence
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The reply ended at a stop sequence that the caller asked for. That is a finished reply.
  expected: [ok]
  provider_reasons: [stop]
  text: Once upon a
  model: smol-da29
  max_tokens: 278
  recipe: stop-sequence
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write a very long story about a dragon. Start with \"Once
      upon a time\"."}],"max_tokens":128,"stop":[" time"],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        data: {"id":"chatcmpl-sfXs2z4Nw2TbCqY8JfdEOKZnk3sHxq04","created":1798916309,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"role":"assistant"},"finish_reason":null}]}

        data: {"id":"chatcmpl-sfXs2z4Nw2TbCqY8JfdEOKZnk3sHxq04","created":1798916309,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":"Once"},"finish_reason":null}]}

        data: {"id":"chatcmpl-sfXs2z4Nw2TbCqY8JfdEOKZnk3sHxq04","created":1798916309,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" upon"},"finish_reason":null}]}

        data: {"id":"chatcmpl-sfXs2z4Nw2TbCqY8JfdEOKZnk3sHxq04","created":1798916309,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{"content":" a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-sfXs2z4Nw2TbCqY8JfdEOKZnk3sHxq04","created":1798916309,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"finish_reason":"stop","index":0,"delta":{}}]}

        data: {"id":"chatcmpl-sfXs2z4Nw2TbCqY8JfdEOKZnk3sHxq04","created":1798916309,"model":"smol","object":"chat.completion.chunk","system_fingerprint":"b1-3c585b3","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"completion_tokens":4,"prompt_tokens":27,"total_tokens":31,"completion_tokens_details":{"reasoning_tokens":0,"text_tokens":4},"prompt_tokens_details":{"cached_tokens":26}}}

        data: [DONE]

    chunks: [235, 233, 234, 231, 219, 398, 14]
version: 1
