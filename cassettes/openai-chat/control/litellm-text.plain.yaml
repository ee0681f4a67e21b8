metadata:
  format: 1
  id: openai-chat/control/litellm-text
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: An ordinary finished reply. It must come back with its text.
  expected: [ok]
  provider_reasons: [stop]
  text: 2 + 2 is 4.
  model: smol-a289
  max_tokens: 264
  recipe: text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"What is 2+2? Answer briefly."}],"max_tokens":128}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-T7bycqv1OD3WoECPNzW70FC3TDhRafqO","created":1798916299,"model":"smol","object":"chat.completion","system_fingerprint":"b1-3c585b3","choices":[{"finish_reason":"stop","index":0,"message":{"content":"2
        + 2 is 4.","role":"assistant"},"provider_specific_fields":{}}],"usage":{"completion_tokens":9,"prompt_tokens":19,"total_tokens":28,"prompt_tokens_details":{"cached_tokens":1}},"timings":{"cache_n":1,"prompt_n":18,"prompt_ms":586.877,"prompt_per_token_ms":32.604277777777774,"prompt_per_second":30.670821995068817,"predicted_n":9,"predicted_ms":372.098,"predicted_per_token_ms":41.34422222222222,"predicted_per_second":24.187176496514358}}'
version: 1
