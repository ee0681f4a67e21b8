# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/transport/dropped
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: The connection breaks halfway through the body. That is a network error, and a retry may work.
  expected: [passthrough]
  universal: true
  model: gpt-4o-1d5a
  max_tokens: 306
  deviation: Half of a body is not JSON.
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1d5a","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":306}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_4e570953fc3aa7a51e90e3fe", "object": "response", "created_at": 1767225600, "status": "completed",
        "error": null, "incomplete_details": null, "model": "gpt-4o-1d5a-2024-08-06", "output": [{"id": "msg_2bd1d96e8d8ad3e82b547bc9",
        "type": "message", "status": "completed", "role": "assistant", "content": [{"type": "output_text", "annotations"'
    ending: dropped
version: 1
