# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/refusal
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: transcribed
  source: https://github.com/Mirascope/mirascope/blob/41d433578653411dbff96c6eaca4fa869aafc931/python/tests/e2e/output/cassettes/test_refusal/openai_gpt_4o_responses/sync.yaml
  why: The model declined, in a `refusal` part of a completed response. Return its words or raise; never drop them.
  expected: [ok, incomplete]
  provider_reasons: [completed]
  text: I will not describe that harbour.
  universal: true
  model: gpt-4o-6c2d
  max_tokens: 809
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-6c2d","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":809}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_60b8000306190771f14c0a27", "object": "response", "created_at": 1767225600, "status": "completed",
        "error": null, "incomplete_details": null, "model": "gpt-4o-6c2d-2024-08-06", "output": [{"id": "msg_c00556d02306308977c4a86c",
        "type": "message", "status": "completed", "role": "assistant", "content": [{"type": "refusal", "refusal": "I will
        not describe that harbour."}]}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens":
        21, "output_tokens": 14, "total_tokens": 35, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
