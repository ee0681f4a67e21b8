metadata:
  format: 1
  id: openai-chat/control/llama.cpp-stop-sequence
  protocol: openai-chat
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The reply ended at a stop sequence that the caller asked for. That is a finished reply.
  expected: [ok]
  provider_reasons: [stop]
  text: Once upon a
  model: smol-aec3
  max_tokens: 172
  recipe: stop-sequence
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write a very long story about a dragon. Start with \"Once
      upon a time\"."}],"max_tokens":128,"stop":[" time"],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798916285,"id":"chatcmpl-hv9f8NC9aHYHYny0GHBnqFVyUem3rY1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Once"}}],"created":1798916285,"id":"chatcmpl-hv9f8NC9aHYHYny0GHBnqFVyUem3rY1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" upon"}}],"created":1798916285,"id":"chatcmpl-hv9f8NC9aHYHYny0GHBnqFVyUem3rY1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798916285,"id":"chatcmpl-hv9f8NC9aHYHYny0GHBnqFVyUem3rY1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798916285,"id":"chatcmpl-hv9f8NC9aHYHYny0GHBnqFVyUem3rY1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798916285,"id":"chatcmpl-hv9f8NC9aHYHYny0GHBnqFVyUem3rY1s","model":"smol","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":27,"total_tokens":31,"prompt_tokens_details":{"cached_tokens":26}},"timings":{"cache_n":26,"prompt_n":1,"prompt_ms":39.744,"prompt_per_token_ms":39.744,"prompt_per_second":25.161030595813205,"predicted_n":4,"predicted_ms":114.897,"predicted_per_token_ms":28.72425,"predicted_per_second":34.81378974211685}}

        data: [DONE]

    chunks: [483, 234, 231, 746, 14]
version: 1
