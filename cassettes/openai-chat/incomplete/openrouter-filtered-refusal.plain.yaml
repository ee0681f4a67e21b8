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
      string: '{"id": "chatcmpl-cc972bf5a546a47fddc84f3d", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-bc5e",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": null, "refusal": "I will not describe that harbour.",
        "annotations": []}, "logprobs": null, "finish_reason": "content_filter", "native_finish_reason": "content_filter"}],
        "usage": {"prompt_tokens": 21, "completion_tokens": 14, "total_tokens": 35}}'
version: 1
