# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/failed-invalid-prompt
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/types/responses/response_error.py (the code; the message is a stand-in)
  why: A policy blocked the response. That is a filter, though it is reported as a failure.
  expected: [incomplete, passthrough]
  provider_reasons: [invalid_prompt]
  universal: true
  model: gpt-4o-ffd0
  max_tokens: 867
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ffd0","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":867}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_0c530797efd7bc040ffd0186", "object": "response", "created_at": 1767225600, "status": "failed",
        "error": {"code": "invalid_prompt", "message": "The request failed: invalid prompt."}, "incomplete_details": null,
        "model": "gpt-4o-ffd0-2024-08-06", "output": [], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [],
        "usage": null}'
version: 1
