# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/vllm-repetition
  protocol: openai-chat
  provider: vllm
  level: dialect
  provenance: constructed
  source: 'vllm 0.36.0: vllm/v1/engine/__init__.py'
  why: The server stopped a model that kept repeating itself.
  expected: [incomplete]
  provider_reasons: [repetition]
  model: gpt-4o-293c
  max_tokens: 571
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-293c","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":571}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-278c19f7c0c610565f316997", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-293c-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": "The harbour lies below the old town, where the
        first", "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "repetition"}], "usage": {"prompt_tokens":
        90, "completion_tokens": 28, "total_tokens": 118}}'
version: 1
