# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/reasoning-then-text
  protocol: openai-chat
  provider: deepseek
  level: dialect
  provenance: constructed
  source: https://api-docs.deepseek.com/guides/reasoning_model
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-a8fb
  max_tokens: 809
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a8fb","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":809}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-cdebf45faf603aad92907018", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-a8fb-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": "The harbour is calm, and the fishing boats are
        coming in.", "reasoning_content": "The question is about a harbour, so one plain sentence will do.", "refusal": null,
        "annotations": []}, "logprobs": null, "finish_reason": "stop"}], "usage": {"prompt_tokens": 21, "completion_tokens":
        14, "total_tokens": 35}}'
version: 1
