# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/output-limit/reasoning-only
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: Reasoning took the whole budget and nothing visible came. Asking again with that budget ends the same way.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  model: claude-sonnet-4-5-9f58
  max_tokens: 398
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-9f58","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":398}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_89d24c694b5660e4c4897518", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-9f58-20250929",
        "content": [{"type": "thinking", "thinking": "The question is about a harbour, so I should first decide which", "signature":
        "c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="}], "stop_reason": "max_tokens", "stop_sequence": null, "stop_details": null,
        "usage": {"input_tokens": 21, "output_tokens": 398, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}'
version: 1
