metadata:
  format: 1
  id: openai-chat/transport/llama.cpp-killed
  protocol: openai-chat
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The connection breaks in the middle of the reply. A retry may work.
  expected: [passthrough]
  kinds: [connection]
  model: smol-df2e
  max_tokens: 553
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798916497,"id":"chatcmpl-PTfFNeEXedStgy6UiUyJ9I5Wv2sOgHWX","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Once"}}],"created":1798916497,"id":"chatcmpl-PTfFNeEXedStgy6UiUyJ9I5Wv2sOgHWX","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" upon"}}],"created":1798916497,"id":"chatcmpl-PTfFNeEXedStgy6UiUyJ9I5Wv2sOgHWX","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798916497,"id":"chatcmpl-PTfFNeEXedStgy6UiUyJ9I5Wv2sOgHWX","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798916497,"id":"chatcmpl-PTfFNeEXedStgy6UiUyJ9I5Wv2sOgHWX","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

    chunks: [483, 234, 231, 234]
    ending: dropped
version: 1
