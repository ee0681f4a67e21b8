# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/context-overflow/mistral-model-length
  protocol: openai-chat
  provider: mistral
  level: disputed
  provenance: constructed
  source: 'mistralai 3.14.0: mistralai/client/models/chatcompletionchoice.py'
  why: The model's own length was reached. The SDK does not say more; most likely that is the window.
  expected: [context_overflow, incomplete, output_limit]
  provider_reasons: [model_length]
  model: gpt-4o-2a46
  max_tokens: 469
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-2a46","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":469}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ca0123f8e9bd3dba348b0226", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-2a46-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": "The harbour lies below the old town, where the
        first", "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "model_length"}], "usage": {"prompt_tokens":
        70, "completion_tokens": 37, "total_tokens": 107}}'
version: 1
