# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/proxy-count-below-budget
  protocol: openai-responses
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/2335 (the count; there the protocol is Chat Completions)
  why: The count is one token short of the budget. The reason decides, and `max_tokens` is what was sent.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  model: gpt-4o-b6ad
  max_tokens: 526
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-b6ad","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":526}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_77ba29e7ae0c7c9eedc2b3ce", "object": "response", "created_at": 1767225600, "status": "incomplete",
        "error": null, "incomplete_details": {"reason": "max_output_tokens"}, "model": "gpt-4o-b6ad-2024-08-06", "output":
        [{"id": "msg_db38d7ac3b09236253d0bff3", "type": "message", "status": "incomplete", "role": "assistant", "content":
        [{"type": "output_text", "annotations": [], "logprobs": [], "text": "The harbour lies below the old town, where the
        first"}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens":
        525, "total_tokens": 546, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details":
        {"reasoning_tokens": 0}}}'
version: 1
