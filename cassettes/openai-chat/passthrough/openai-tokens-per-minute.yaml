metadata:
  format: 1
  id: openai-chat/passthrough/openai-tokens-per-minute
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/75b5cd5aef9ac02c35e9ce37b240e3fda3021484/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_openai_gpt-5-nano_handles_context_length_exceeded_errors.yml
  why: It opens with 'Request too large', but the limit is the account's allowance per minute.
  expected: [passthrough]
  kinds: [rate_limit]
  model: gpt-4o-53f9
  max_tokens: 583
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-53f9","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":583}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json; charset=utf-8]
      x-ratelimit-limit-tokens: ['2000000']
      x-ratelimit-remaining-tokens: ['1999998']
    body:
      string: '{"error": {"message": "Request too large for gpt-5-nano in organization org-REDACTED on tokens per min (TPM):
        Limit 2000000, Requested 2500013. The input or output tokens must be reduced in order to run successfully. Visit https://platform.openai.com/account/rate-limits
        to learn more.", "type": "tokens", "param": null, "code": "rate_limit_exceeded"}}'
version: 1
