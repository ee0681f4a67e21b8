# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/empty-turn
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: constructed
  source: https://platform.claude.com/docs/en/build-with-claude/handling-stop-reasons
  why: The model ended its turn with nothing to say, as it may after a tool result. No limit was reached.
  expected: [ok, incomplete]
  provider_reasons: [end_turn]
  universal: true
  model: claude-sonnet-4-5-41da
  max_tokens: 523
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-41da","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":523}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_233357657566b79952c6961e", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-41da-20250929",
        "content": [], "stop_reason": "end_turn", "stop_sequence": null, "stop_details": null, "usage": {"input_tokens": 21,
        "output_tokens": 14, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}'
version: 1
