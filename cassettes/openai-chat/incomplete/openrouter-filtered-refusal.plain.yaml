# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/openrouter-filtered-refusal
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openrouter/refusal_matrix/blocking_gpt_4_1_refusal.yaml
  why: The content is null and a refusal stands in its place, but the reason is a filter's, so the reply is not finished.
  expected: [incomplete]
  provider_reasons: [content_filter]
  model: gpt-4o-bc5e
  max_tokens: 122
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-bc5e","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":122}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"chatcmpl-0fddde547dfaf64b9acb78c8","object":"chat.completion","created":1767225600,"model":"gpt-4o-bc5e-2024-08-06","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":"I
        will not describe that harbour.","reasoning":null},"logprobs":null,"finish_reason":"content_filter","native_finish_reason":"content_filter"}],"usage":{"prompt_tokens":92,"completion_tokens":23,"total_tokens":115,"cost":0.0,"is_byok":false,"cost_details":{"upstream_inference_cost":0.0,"upstream_inference_prompt_cost":0.0,"upstream_inference_completions_cost":0.0},"prompt_tokens_details":{"cached_tokens":0,"cache_write_tokens":0,"audio_tokens":0,"video_tokens":0},"completion_tokens_details":{"reasoning_tokens":0,"image_tokens":0,"audio_tokens":0}},"service_tier":"default","provider":"OpenAI","system_fingerprint":null}'
version: 1
