# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/output-limit/structured
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: The budget ran out inside the object. The caller needs to hear that, not that some JSON was invalid.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  needs: [structured_output]
  model: claude-sonnet-4-5-1fe7
  max_tokens: 983
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-1fe7","messages":[{"role":"user","content":[{"type":"text","text":"Give a title and
      a summary for a note about the harbour."}]}],"max_tokens":983}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_8ae8e1afe86b287abc38e466", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-1fe7-20250929",
        "content": [{"type": "text", "text": "{\"title\": \"The harbour\", \"summary\": \"Calm water and"}], "stop_reason":
        "max_tokens", "stop_sequence": null, "stop_details": null, "usage": {"input_tokens": 21, "output_tokens": 983, "cache_creation_input_tokens":
        0, "cache_read_input_tokens": 0}}'
version: 1
