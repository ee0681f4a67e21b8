# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/structured
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: The model wrote the whole object that was asked for.
  expected: [ok]
  provider_reasons: [end_turn]
  text: '{"title": "The harbour", "summary": "Calm water and boats coming in."}'
  universal: true
  needs: [structured_output]
  model: claude-sonnet-4-5-7bce
  max_tokens: 917
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-7bce","messages":[{"role":"user","content":[{"type":"text","text":"Give a title and
      a summary for a note about the harbour."}]}],"max_tokens":917}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_380c4c62f731cf182dcd7e79", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-7bce-20250929",
        "content": [{"type": "text", "text": "{\"title\": \"The harbour\", \"summary\": \"Calm water and boats coming in.\"}"}],
        "stop_reason": "end_turn", "stop_sequence": null, "stop_details": null, "usage": {"input_tokens": 21, "output_tokens":
        14, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}'
version: 1
