metadata:
  format: 1
  id: anthropic/context-overflow/proxy-wrapped-upstream
  protocol: anthropic
  provider: proxy
  level: dialect
  provenance: transcribed
  source: https://github.com/hank9999/kiro.rs/issues/46
  why: A relay quotes the upstream's overflow after a prefix in Chinese.
  expected: [context_overflow]
  model: claude-sonnet-4-5-3118
  max_tokens: 123
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-3118","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":123}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "上游 API 调用失败: 流式 API 请求失败: 400 Bad Request {\"message\":\"Input is too long.\",\"reason\":\"CONTENT_LENGTH_EXCEEDS_THRESHOLD\"}",
        "type": "invalid_request_error"}}'
version: 1
