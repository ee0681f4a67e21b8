# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/deepseek-insufficient-system-resource
  protocol: openai-chat
  provider: deepseek
  level: disputed
  provenance: constructed
  source: https://docs.rs/openai-interface/0.12.0/openai_interface/chat/enum.FinishReason.html (secondhand)
  why: The server ran short of capacity midway.
  expected: [incomplete, passthrough]
  kinds: [server, rate_limit]
  provider_reasons: [insufficient_system_resource]
  model: gpt-4o-37b4
  max_tokens: 286
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-37b4","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":286}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-1eef61f8f512c28ea1834af5", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-37b4-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": "The harbour lies below the old town, where the
        first", "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "insufficient_system_resource"}],
        "usage": {"prompt_tokens": 92, "completion_tokens": 39, "total_tokens": 131}}'
version: 1
