# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/cancelled
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/types/responses/response.py
  why: Someone cancelled the response before it was finished.
  expected: [incomplete, passthrough]
  provider_reasons: [cancelled]
  universal: true
  model: gpt-4o-facf
  max_tokens: 851
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-facf","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":851}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_9c029bf9a84b98f13cca3679", "object": "response", "created_at": 1767225600, "status": "cancelled",
        "error": null, "incomplete_details": null, "model": "gpt-4o-facf-2024-08-06", "output": [{"id": "msg_bdaff1b8820a9b57a2e0c9db",
        "type": "message", "status": "incomplete", "role": "assistant", "content": [{"type": "output_text", "annotations":
        [], "logprobs": [], "text": "The harbour lies below the old town, where the first"}]}], "parallel_tool_calls": true,
        "tool_choice": "auto", "tools": [], "usage": {"input_tokens": 21, "output_tokens": 14, "total_tokens": 35, "input_tokens_details":
        {"cached_tokens": 0, "cache_write_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
