# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/text
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: The model finished its answer.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gpt-4o-53cc
  max_tokens: 973
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-53cc","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":973}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8736155785bea50fe183bec1", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-53cc-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": "The harbour is calm, and the fishing boats are
        coming in.", "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "stop"}], "usage": {"prompt_tokens":
        21, "completion_tokens": 14, "total_tokens": 35}}'
version: 1
