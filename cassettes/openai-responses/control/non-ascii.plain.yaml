# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/non-ascii
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: Text outside ASCII must come through unchanged.
  expected: [ok]
  provider_reasons: [completed]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  model: gpt-4o-ebed
  max_tokens: 454
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ebed","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":454}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_798d7a3f47c70262f4ac6b1f", "object": "response", "created_at": 1767225600, "status": "completed",
        "error": null, "incomplete_details": null, "model": "gpt-4o-ebed-2024-08-06", "output": [{"id": "msg_3ac96ffb115cfca8de7ea542",
        "type": "message", "status": "completed", "role": "assistant", "content": [{"type": "output_text", "annotations":
        [], "logprobs": [], "text": "O porto é calmo, 港は静かです, и лодки дома ⛵🌊."}]}], "parallel_tool_calls": true, "tool_choice":
        "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens": 14, "total_tokens": 35, "input_tokens_details":
        {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
