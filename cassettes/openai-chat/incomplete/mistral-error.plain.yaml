# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/mistral-error
  protocol: openai-chat
  provider: mistral
  level: disputed
  provenance: constructed
  source: 'mistralai 3.14.0: mistralai/client/models/chatcompletionchoice.py'
  why: Generation failed, with no error object to say how.
  expected: [incomplete, passthrough]
  kinds: [server]
  provider_reasons: [error]
  model: gpt-4o-efac
  max_tokens: 402
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-efac","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":402}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c7980c8ee455f1c76e49ef46", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-efac-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": "The harbour lies below the old town, where the
        first", "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "error"}], "usage": {"prompt_tokens":
        85, "completion_tokens": 44, "total_tokens": 129}}'
version: 1
