metadata:
  format: 1
  id: openai-chat/passthrough/openrouter-credits
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: transcribed
  source: https://github.com/Gitlawb/openclaude/issues/1125
  why: The account cannot pay for the budget. It mentions `max_tokens`, but nothing was generated.
  expected: [passthrough]
  kinds: [quota, bad_request]
  model: gpt-4o-3b95
  max_tokens: 276
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3b95","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":276}'
  response:
    status:
      code: 402
      message: Payment Required
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "This request requires more credits, or fewer max_tokens. You requested up to 32000 tokens,
        but can only afford 27342. To increase, visit https://openrouter.ai/settings/credits and upgrade to a paid account",
        "code": 402, "metadata": {"provider_name": null}}, "user_id": "user_REDACTED"}'
version: 1
