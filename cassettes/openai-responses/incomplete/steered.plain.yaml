# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/steered
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The response was interrupted by new input, and any answer belongs to its successor.
  expected: [incomplete]
  provider_reasons: [steered]
  universal: true
  model: gpt-4o-2885
  max_tokens: 297
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-2885","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":297}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_d155be23fdc79397ed95d0df", "object": "response", "created_at": 1767225600, "status": "incomplete",
        "error": null, "incomplete_details": {"reason": "steered"}, "model": "gpt-4o-2885-2024-08-06", "output": [{"id": "msg_72b0605cb69cc7ff00d4128a",
        "type": "message", "status": "incomplete", "role": "assistant", "content": [{"type": "output_text", "annotations":
        [], "logprobs": [], "text": "The harbour lies below the old town, where the first"}]}], "parallel_tool_calls": true,
        "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens": 14, "total_tokens": 35, "input_tokens_details":
        {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
