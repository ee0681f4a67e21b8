# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/reasoning-only
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/truncated_turn_matrix/chat_blocking_o4_mini_budget_exhausted.yaml
  why: Hidden reasoning took the whole budget, so the content is empty. Asking again ends the same way.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  model: gpt-4o-85aa
  max_tokens: 119
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-85aa","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":119}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-58c3c519db8637f7c8f8caf0","object":"chat.completion","created":1767225600,"model":"gpt-4o-85aa-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":"","refusal":null,"annotations":[]},"logprobs":null,"finish_reason":"length"}],"usage":{"prompt_tokens":89,"completion_tokens":119,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":0,"audio_tokens":0},"completion_tokens_details":{"reasoning_tokens":119,"audio_tokens":0,"accepted_prediction_tokens":0,"rejected_prediction_tokens":0}},"service_tier":"default","system_fingerprint":"fp_73e9e89954"}'
version: 1
