# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/zhipu-sensitive
  protocol: openai-chat
  provider: zhipu
  level: dialect
  provenance: constructed
  source: 'litellm 1.115.1: litellm/litellm_core_utils/core_helpers.py (secondhand: a client''s table of reasons)'
  why: A content filter stopped the reply.
  expected: [incomplete]
  provider_reasons: [sensitive]
  model: gpt-4o-aa01
  max_tokens: 183
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-aa01","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":183}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a9e55e09146a2b938d0beff1", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-aa01-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": "The harbour lies below the old town, where the
        first", "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "sensitive"}], "usage": {"prompt_tokens":
        71, "completion_tokens": 47, "total_tokens": 118}}'
version: 1
