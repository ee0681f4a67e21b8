# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/text
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The budget ran out in the middle of a sentence. The input fitted, so a summary would not help.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  universal: true
  model: gpt-4o-1057
  max_tokens: 281
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1057","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":281}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_550e0d1e38f5c924ae41d5b5", "object": "response", "created_at": 1767225600, "status": "incomplete",
        "error": null, "incomplete_details": {"reason": "max_output_tokens"}, "model": "gpt-4o-1057-2024-08-06", "output":
        [{"id": "msg_a2909b1d68a38fb721cc9a9c", "type": "message", "status": "incomplete", "role": "assistant", "content":
        [{"type": "output_text", "annotations": [], "logprobs": [], "text": "The harbour lies below the old town, where the
        first"}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens":
        281, "total_tokens": 302, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details":
        {"reasoning_tokens": 0}}}'
version: 1
