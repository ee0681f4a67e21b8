# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/in-progress
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/types/responses/response.py
  why: The response has not ended, so it is no answer yet. Poll for it, or raise.
  expected: [incomplete, passthrough]
  provider_reasons: [in_progress]
  universal: true
  model: gpt-4o-e725
  max_tokens: 257
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-e725","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":257}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_9d67798eebb76824892de80c", "object": "response", "created_at": 1767225600, "status": "in_progress",
        "error": null, "incomplete_details": null, "model": "gpt-4o-e725-2024-08-06", "output": [{"id": "msg_bbf75a6dbbd31e882ff474a6",
        "type": "message", "status": "in_progress", "role": "assistant", "content": [{"type": "output_text", "annotations":
        [], "logprobs": [], "text": "The harbour lies below the old town, where the first"}]}], "parallel_tool_calls": true,
        "tool_choice": "auto", "tools": [], "usage": null}'
version: 1
