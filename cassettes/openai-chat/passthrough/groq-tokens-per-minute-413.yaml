metadata:
  format: 1
  id: openai-chat/passthrough/groq-tokens-per-minute-413
  protocol: openai-chat
  provider: groq
  level: dialect
  provenance: transcribed
  source: https://github.com/cottongeeks/podscript/issues/20
  why: The status is 413, but the body describes an allowance per minute and the code is a rate limit's.
  expected: [passthrough]
  kinds: [rate_limit, bad_request]
  model: gpt-4o-e250
  max_tokens: 834
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e250","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":834}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Request too large for model `llama-3.3-70b-versatile` in organization `org_REDACTED`
        service tier `on_demand` on tokens per minute (TPM): Limit 6000, Requested 10338, please reduce your message size
        and try again. Visit https://console.groq.com/docs/rate-limits for more information.", "type": "tokens", "code": "rate_limit_exceeded"}}'
version: 1
