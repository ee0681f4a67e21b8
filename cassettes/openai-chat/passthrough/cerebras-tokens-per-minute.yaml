metadata:
  format: 1
  id: openai-chat/passthrough/cerebras-tokens-per-minute
  protocol: openai-chat
  provider: cerebras
  level: dialect
  provenance: constructed
  source: 'https://github.com/anomalyco/opencode/issues/13015 (message); envelope unattributed, from public GitHub files:
    identical in three clients (The wording is secondhand.)'
  why: '''Too many tokens'' here means too many in a minute.'
  expected: [passthrough]
  kinds: [rate_limit]
  model: gpt-4o-5401
  max_tokens: 436
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-5401","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":436}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json]
    body:
      string: '{"message": "Tokens per minute limit exceeded - too many tokens processed.", "type": "too_many_tokens_error",
        "param": "quota", "code": "token_quota_exceeded"}'
version: 1
