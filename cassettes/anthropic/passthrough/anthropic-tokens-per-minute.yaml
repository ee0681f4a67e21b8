metadata:
  format: 1
  id: anthropic/passthrough/anthropic-tokens-per-minute
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/75b5cd5aef9ac02c35e9ce37b240e3fda3021484/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_anthropic_claude-haiku-4-5_handles_context_length_exceeded_errors.yml
  why: It advises a shorter prompt, but the limit is the organisation's allowance per minute.
  expected: [passthrough]
  kinds: [rate_limit]
  model: claude-sonnet-4-5-267c
  max_tokens: 564
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-267c","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":564}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json]
      x-should-retry: ['false']
    body:
      string: '{"type": "error", "error": {"type": "rate_limit_error", "message": "This request would exceed your organization''s
        rate limit of 450,000 input tokens per minute (org: 00000000-0000-0000-0000-000000000000, model: claude-haiku-4-5-20251001).
        For details, refer to: https://docs.claude.com/en/api/rate-limits. You can see the response headers for current usage.
        Reduce the prompt length or the maximum tokens requested, or try again later. View your current limits at https://console.anthropic.com/settings/limits.
        To raise this limit, purchase credits to advance to the next usage tier at https://console.anthropic.com/settings/billing."},
        "request_id": "req_REDACTED"}'
version: 1
