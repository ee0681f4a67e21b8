# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/non-ascii
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/chat/chat_completion.py
  why: Text outside ASCII must come through unchanged.
  expected: [ok]
  provider_reasons: [stop]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  model: gpt-4o-c633
  max_tokens: 402
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c633","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":402}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ae18aa55cda7957cead220ab", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-c633-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": "O porto é calmo, 港は静かです, и лодки дома ⛵🌊.",
        "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "stop"}], "usage": {"prompt_tokens": 21, "completion_tokens":
        14, "total_tokens": 35}}'
version: 1
