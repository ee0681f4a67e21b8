# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/incomplete/structured
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: A filter stopped the model inside the object. The cause is the filter, not the broken JSON.
  expected: [incomplete]
  provider_reasons: [refusal]
  universal: true
  needs: [structured_output]
  model: claude-sonnet-4-5-1a0c
  max_tokens: 454
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-1a0c","messages":[{"role":"user","content":[{"type":"text","text":"Give a title and
      a summary for a note about the harbour."}]}],"max_tokens":454}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_ba847eb4998a494716d9afdd", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-1a0c-20250929",
        "content": [{"type": "text", "text": "{\"title\": \"The harbour\", \"summary\": \"Calm water and"}], "stop_reason":
        "refusal", "stop_sequence": null, "stop_details": {"type": "refusal", "category": null, "explanation": null}, "usage":
        {"input_tokens": 21, "output_tokens": 14, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}'
version: 1
