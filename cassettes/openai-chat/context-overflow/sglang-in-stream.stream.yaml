metadata:
  format: 1
  id: openai-chat/context-overflow/sglang-in-stream
  protocol: openai-chat
  provider: sglang
  level: dialect
  provenance: constructed
  source: 'sglang 1.0.1: sglang/srt/entrypoints/openai/serving_base.py (The envelope is that of any stream error, around the
    message of the HTTP error.)'
  why: A streamed call gets status 200 first and the overflow as an event. The SDK's error then has no status to go by.
  expected: [context_overflow]
  model: gpt-4o-d1c9
  max_tokens: 969
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-d1c9","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":969,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"error":{"object":"error","message":"Input length (5000 tokens) exceeds the maximum allowed length (4090 tokens). This model's maximum context length is 4090 tokens on this server. Use a shorter input or enable --allow-auto-truncate.","type":"BadRequest","param":null,"code":400}}

        data: [DONE]

    chunks: [289, 14]
version: 1
