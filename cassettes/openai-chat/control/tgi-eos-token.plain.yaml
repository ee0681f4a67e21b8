# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/tgi-eos-token
  protocol: openai-chat
  provider: tgi
  level: dialect
  provenance: constructed
  source: 'litellm 1.115.1: litellm/litellm_core_utils/core_helpers.py (secondhand: a client''s table of reasons)'
  why: Another name for the model's own end of its answer.
  expected: [ok]
  provider_reasons: [eos_token]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-1d80
  max_tokens: 929
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1d80","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":929}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ead2c9e4f995e57de9ead45d", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-1d80-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": "The harbour is calm, and the fishing boats are
        coming in.", "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "eos_token"}], "usage": {"prompt_tokens":
        79, "completion_tokens": 16, "total_tokens": 95}}'
version: 1
