# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/incomplete/refusal
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: A safety classifier stopped the reply. The text before it is not the whole answer.
  expected: [incomplete]
  provider_reasons: [refusal]
  universal: true
  model: claude-sonnet-4-5-9f00
  max_tokens: 834
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-9f00","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":834}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_c13431983176ffc549d0f112", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-9f00-20250929",
        "content": [{"type": "text", "text": "The harbour lies below the old town, where the first"}], "stop_reason": "refusal",
        "stop_sequence": null, "stop_details": {"type": "refusal", "category": null, "explanation": null}, "usage": {"input_tokens":
        21, "output_tokens": 14, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}'
version: 1
