metadata:
  format: 1
  id: openai-chat/passthrough/azure-rate-limit
  protocol: openai-chat
  provider: azure
  level: dialect
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_azure_grok-4-1-fast-non-reasoning_handles_context_length_exceeded_errors.yml
  why: A rate limit with Azure's own code. An oversized prompt can draw it, but the wire only says to slow down.
  expected: [passthrough]
  kinds: [rate_limit]
  model: gpt-4o-cbcb
  max_tokens: 268
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-cbcb","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":268}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"error": {"code": "RateLimitReached", "message": "Your requests to grok-4-1-fast-non-reasoning for grok-4-1-fast-non-reasoning
        in westeurope have exceeded rate limit.", "details": "Your requests to grok-4-1-fast-non-reasoning for grok-4-1-fast-non-reasoning
        in westeurope have exceeded rate limit."}}'
version: 1
