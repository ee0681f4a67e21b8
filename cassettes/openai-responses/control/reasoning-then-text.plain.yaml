# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/reasoning-then-text
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [completed]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gpt-4o-85f4
  max_tokens: 517
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-85f4","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":517}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_5597228d5712462f5203b042", "object": "response", "created_at": 1767225600, "status": "completed",
        "error": null, "incomplete_details": null, "model": "gpt-4o-85f4-2024-08-06", "output": [{"id": "rs_418e0ba1382ef249d6727ed9",
        "type": "reasoning", "summary": [{"type": "summary_text", "text": "The question is about a harbour, so one plain sentence
        will do."}]}, {"id": "msg_8e9fefd44855f387d0f18d73", "type": "message", "status": "completed", "role": "assistant",
        "content": [{"type": "output_text", "annotations": [], "logprobs": [], "text": "The harbour is calm, and the fishing
        boats are coming in."}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens":
        21, "output_tokens": 14, "total_tokens": 35, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
