# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/non-ascii
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: Text outside ASCII must come through unchanged.
  expected: [ok]
  provider_reasons: [end_turn]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  model: claude-sonnet-4-5-dc21
  max_tokens: 781
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-dc21","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":781}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_1b2613aada577d3b37d26ad8", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-dc21-20250929",
        "content": [{"type": "text", "text": "O porto é calmo, 港は静かです, и лодки дома ⛵🌊."}], "stop_reason": "end_turn", "stop_sequence":
        null, "stop_details": null, "usage": {"input_tokens": 21, "output_tokens": 14, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0}}'
version: 1
