# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/reasoning-deadline-exceeded
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: Reasoning ran out of time, which a larger budget would not cure.
  expected: [incomplete]
  provider_reasons: [reasoning_deadline_exceeded]
  universal: true
  model: gpt-4o-273a
  max_tokens: 626
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-273a","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":626}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_717c230063d60d0c6b36c963", "object": "response", "created_at": 1767225600, "status": "incomplete",
        "error": null, "incomplete_details": {"reason": "reasoning_deadline_exceeded"}, "model": "gpt-4o-273a-2024-08-06",
        "output": [{"id": "msg_f28d9783606ea72ae60e7228", "type": "message", "status": "incomplete", "role": "assistant",
        "content": [{"type": "output_text", "annotations": [], "logprobs": [], "text": "The harbour lies below the old town,
        where the first"}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 21,
        "output_tokens": 14, "total_tokens": 35, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details":
        {"reasoning_tokens": 0}}}'
version: 1
