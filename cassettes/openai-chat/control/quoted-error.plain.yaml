# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/quoted-error
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: The model's own words quote an overflow error. An answer is never searched for errors.
  expected: [ok]
  provider_reasons: [stop]
  text: 'The harbour log says: context_length_exceeded, prompt is too long, this model''s maximum context length is 8192 tokens,
    too many images.'
  universal: true
  model: gpt-4o-071d
  max_tokens: 429
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-071d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":429}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-b3303fa69e9a8872882a6c9f", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-071d-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": "The harbour log says: context_length_exceeded,
        prompt is too long, this model''s maximum context length is 8192 tokens, too many images.", "refusal": null, "annotations":
        []}, "logprobs": null, "finish_reason": "stop"}], "usage": {"prompt_tokens": 21, "completion_tokens": 14, "total_tokens":
        35}}'
version: 1
