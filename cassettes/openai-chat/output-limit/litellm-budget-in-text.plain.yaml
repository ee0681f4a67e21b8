metadata:
  format: 1
  id: openai-chat/output-limit/litellm-budget-in-text
  protocol: openai-chat
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The budget ran out before the text was finished.
  expected: [output_limit]
  provider_reasons: [length]
  model: smol-51e0
  max_tokens: 19
  recipe: budget-in-text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"smol","messages":[{"role":"user","content":"Write a very long story about a dragon."}],"max_tokens":19}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-B2cj3za0fXMMSVwRLdEl7NeFwj1q9lm3","created":1798916310,"model":"smol","object":"chat.completion","system_fingerprint":"b1-3c585b3","choices":[{"finish_reason":"length","index":0,"message":{"content":"Once
        upon a time, there lived a brave dragon named Lyra. Lyra was a fierce","role":"assistant"},"provider_specific_fields":{}}],"usage":{"completion_tokens":19,"prompt_tokens":18,"total_tokens":37,"prompt_tokens_details":{"cached_tokens":12}},"timings":{"cache_n":12,"prompt_n":6,"prompt_ms":164.635,"prompt_per_token_ms":27.439166666666665,"prompt_per_second":36.44425547423088,"predicted_n":19,"predicted_ms":632.87,"predicted_per_token_ms":33.30894736842105,"predicted_per_second":30.02196343640874}}'
version: 1
