# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/unknown-reason
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: Providers add reasons, and SDKs let them through. A reason that the client does not know is never a success.
  expected: [incomplete]
  provider_reasons: [capacity_reclaimed]
  universal: true
  model: gpt-4o-eb3e
  max_tokens: 821
  deviation: The reason is made up, to stand for the next one that the provider adds.
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-eb3e","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":821}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_7d5e8921bd81071f3148c8d4", "object": "response", "created_at": 1767225600, "status": "incomplete",
        "error": null, "incomplete_details": {"reason": "capacity_reclaimed"}, "model": "gpt-4o-eb3e-2024-08-06", "output":
        [{"id": "msg_1772abaa44b08ccd80f4441f", "type": "message", "status": "incomplete", "role": "assistant", "content":
        [{"type": "output_text", "annotations": [], "logprobs": [], "text": "The harbour lies below the old town, where the
        first"}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens":
        14, "total_tokens": 35, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details":
        {"reasoning_tokens": 0}}}'
version: 1
