# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/control/refusal
  protocol: openai-chat
  provider: openai
  level: disputed
  provenance: transcribed
  source: https://github.com/Mirascope/mirascope/blob/41d433578653411dbff96c6eaca4fa869aafc931/python/tests/e2e/output/cassettes/test_refusal/openai_gpt_4o_completions/sync.yaml
  why: The model declined and stopped normally, with its words in `refusal`. Return them or raise; never drop them.
  expected: [ok, incomplete]
  provider_reasons: [stop]
  text: I will not describe that harbour.
  model: gpt-4o-3498
  max_tokens: 749
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3498","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":749}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c25b28c7c679030ea4893c89", "object": "chat.completion", "created": 1767225600, "model": "gpt-4o-3498-2024-08-06",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": null, "refusal": "I will not describe that harbour.",
        "annotations": []}, "logprobs": null, "finish_reason": "stop"}], "usage": {"prompt_tokens": 21, "completion_tokens":
        14, "total_tokens": 35}}'
version: 1
