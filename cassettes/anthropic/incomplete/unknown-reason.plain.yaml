# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/incomplete/unknown-reason
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: Providers add reasons, and SDKs let them through. A reason that the client does not know is never a success.
  expected: [incomplete]
  provider_reasons: [capacity_reclaimed]
  universal: true
  model: claude-sonnet-4-5-d335
  max_tokens: 219
  deviation: The reason is made up, to stand for the next one that the provider adds.
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-d335","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":219}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_7d5e8921bd81071f3148c8d4", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-d335-20250929",
        "content": [{"type": "text", "text": "The harbour lies below the old town, where the first"}], "stop_reason": "capacity_reclaimed",
        "stop_sequence": null, "stop_details": null, "usage": {"input_tokens": 21, "output_tokens": 14, "cache_creation_input_tokens":
        0, "cache_read_input_tokens": 0}}'
version: 1
