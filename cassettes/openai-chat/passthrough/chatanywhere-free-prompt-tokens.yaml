metadata:
  format: 1
  id: openai-chat/passthrough/chatanywhere-free-prompt-tokens
  protocol: openai-chat
  provider: chatanywhere
  level: disputed
  provenance: transcribed
  source: https://github.com/chatanywhere/GPT_API_free/issues/331
  why: The limit is the account's and not the model's, although a shorter prompt would pass.
  expected: [passthrough, context_overflow]
  kinds: [quota, auth, bad_request]
  model: gpt-4o-81e5
  max_tokens: 401
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-81e5","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":401}'
  response:
    status:
      code: 403
      message: Forbidden
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "免费API限制模型输入token小于4096，如有更多需求，请访问 https://buyca.tech 购买付费API。The number of prompt tokens
        for free accounts is limited to 4096. If you have additional requirements, please visit https://buyca.tech to purchase
        a premium key.", "type": "chatanywhere_error", "param": null, "code": "403 FORBIDDEN"}}'
version: 1
