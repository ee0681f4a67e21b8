# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/incomplete/structured
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/reasoning_usage_matrix/blocking_thinking_disabled_control.yaml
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
      string: '{"id":"msg_f8c710b650568df4b028a076","type":"message","role":"assistant","model":"claude-sonnet-4-5-1a0c-20250929","content":[{"type":"text","text":"{\"title\":
        \"The harbour\", \"summary\": \"Calm water and"}],"stop_reason":"refusal","stop_sequence":null,"stop_details":{"type":"refusal","category":null,"explanation":null},"usage":{"input_tokens":55,"output_tokens":22,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}'
version: 1
