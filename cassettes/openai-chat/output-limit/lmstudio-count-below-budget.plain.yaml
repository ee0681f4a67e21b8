# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/output-limit/lmstudio-count-below-budget
  protocol: openai-chat
  provider: lmstudio
  level: dialect
  provenance: constructed
  source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/2335
  why: The count is one token short of the budget. The reason decides, and `max_tokens` is what was sent.
  expected: [output_limit]
  provider_reasons: [length]
  model: qwen/qwen3-8b-2db4
  max_tokens: 806
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"qwen/qwen3-8b-2db4","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":806}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-65485fee4c93ae86f738367e", "object": "chat.completion", "created": 1767225600, "model": "qwen/qwen3-8b-2db4",
        "choices": [{"index": 0, "message": {"role": "assistant", "content": "The harbour lies below the old town, where the
        first", "refusal": null, "annotations": []}, "logprobs": null, "finish_reason": "length"}], "usage": {"prompt_tokens":
        79, "completion_tokens": 805, "total_tokens": 884}}'
version: 1
