# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/exact-budget
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The model finished with the last token of its budget. A full count alone does not mean a cut.
  expected: [ok]
  provider_reasons: [completed]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: gpt-4o-67d0
  max_tokens: 119
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-67d0","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":119}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_330a7dad87c03147ce2416b3", "object": "response", "created_at": 1767225600, "status": "completed",
        "error": null, "incomplete_details": null, "model": "gpt-4o-67d0-2024-08-06", "output": [{"id": "msg_e4ee06ce09c0e6a1f7d70830",
        "type": "message", "status": "completed", "role": "assistant", "content": [{"type": "output_text", "annotations":
        [], "logprobs": [], "text": "The harbour is calm, and the fishing boats are coming in."}]}], "parallel_tool_calls":
        true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens": 119, "total_tokens": 140,
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details": {"reasoning_tokens":
        0}}}'
version: 1
