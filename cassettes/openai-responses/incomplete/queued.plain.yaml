# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/queued
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/types/responses/response.py
  why: The response has not ended, so it is no answer yet. Poll for it, or raise.
  expected: [incomplete, passthrough]
  provider_reasons: [queued]
  universal: true
  model: gpt-4o-6b26
  max_tokens: 953
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-6b26","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":953}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_8b577e89bca43f7cc5cca900", "object": "response", "created_at": 1767225600, "status": "queued",
        "error": null, "incomplete_details": null, "model": "gpt-4o-6b26-2024-08-06", "output": [], "parallel_tool_calls":
        true, "tool_choice": "auto", "tools": [], "usage": null}'
version: 1
