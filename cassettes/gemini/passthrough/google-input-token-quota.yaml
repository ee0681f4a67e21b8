metadata:
  format: 1
  id: gemini/passthrough/google-input-token-quota
  protocol: gemini
  provider: google
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_gemini_gemini-2_5-flash_handles_context_length_exceeded_errors.yml
  why: The quota's name has 'input_token_count' in it, but it is an allowance per minute.
  expected: [passthrough]
  kinds: [rate_limit, quota]
  model: gemini-2.5-flash-ab1c
  max_tokens: 701
interactions:
- request:
    method: POST
    uri: https://generativelanguage.googleapis.com/v1beta/models/gemini-2.5-flash-ab1c:generateContent
    headers:
      content-type: [application/json]
    body: '{"contents":[{"role":"user","parts":[{"text":"Describe the harbour in one sentence."}]}],"generationConfig":{"maxOutputTokens":701}}'
  response:
    status:
      code: 429
      message: Too Many Requests
    headers:
      content-type: [application/json; charset=UTF-8]
    body:
      string: '{"error": {"code": 429, "message": "You exceeded your current quota, please check your plan and billing details.
        For more information on this error, head to: https://ai.google.dev/gemini-api/docs/rate-limits. To monitor your current
        usage, head to: https://ai.dev/rate-limit. \n* Quota exceeded for metric: generativelanguage.googleapis.com/generate_content_paid_tier_input_token_count,
        limit: 1000000, model: gemini-2.5-flash\nPlease retry in 48.939935699s.", "status": "RESOURCE_EXHAUSTED", "details":
        [{"@type": "type.googleapis.com/google.rpc.Help", "links": [{"description": "Learn more about Gemini API quotas",
        "url": "https://ai.google.dev/gemini-api/docs/rate-limits"}]}, {"@type": "type.googleapis.com/google.rpc.QuotaFailure",
        "violations": [{"quotaMetric": "generativelanguage.googleapis.com/generate_content_paid_tier_input_token_count", "quotaId":
        "GenerateContentPaidTierInputTokensPerModelPerMinute", "quotaDimensions": {"model": "gemini-2.5-flash", "location":
        "<GOOGLE_CLOUD_LOCATION>"}, "quotaValue": "1000000"}]}, {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay":
        "48s"}]}}'
version: 1
