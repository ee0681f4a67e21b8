metadata:
  format: 1
  id: anthropic/output-limit/litellm-bridge-budget-in-text
  protocol: anthropic
  provider: litellm
  level: dialect
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The budget ran out before the text was finished.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  model: smol-bridge-e072
  max_tokens: 19
  recipe: budget-in-text
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2023-06-01']
    body: '{"model":"smol-bridge","messages":[{"role":"user","content":[{"type":"text","text":"Write a very long story about
      a dragon."}]}],"max_tokens":19}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"resp_bGl0ZWxsbTpjdXN0b21fbGxtX3Byb3ZpZGVyOm9wZW5haTttb2RlbF9pZDpmMDg3NDRkYzc3ZTYwZmRjNjMxNmVlMWZiODcwMGI1OTc4Mjg4YWNjMWYzMGY5MmZiYjJhMjRkMTUxNTdjOTE1O3Jlc3BvbnNlX2lkOmNoYXRjbXBsLWdkWnhLUlpPcTJlcGpYNkFOc0ZXSDMxaHYxWExJbEI4","type":"message","role":"assistant","model":"smol-bridge","stop_sequence":null,"usage":{"input_tokens":17,"output_tokens":19,"cache_read_input_tokens":1},"content":[{"type":"text","text":"Once
        upon a time, there lived a brave dragon named Lyra. Lyra was a fierce"}],"stop_reason":"max_tokens","stop_details":null}'
version: 1
