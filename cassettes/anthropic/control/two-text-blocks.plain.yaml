# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/two-text-blocks
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/reasoning_usage_matrix/blocking_thinking_disabled_control.yaml
  why: The text comes in two blocks, as it does around a citation. The first is not the whole answer.
  expected: [ok]
  provider_reasons: [end_turn]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: claude-sonnet-4-5-23fe
  max_tokens: 852
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-23fe","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":852}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_4de9f6b77296bb2928274f11","type":"message","role":"assistant","model":"claude-sonnet-4-5-23fe-20250929","content":[{"type":"text","text":"The
        harbour is calm, "},{"type":"text","text":"and the fishing boats are coming in."}],"stop_reason":"end_turn","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":84,"output_tokens":13,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}'
version: 1
