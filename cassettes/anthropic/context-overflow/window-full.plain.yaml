# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/context-overflow/window-full
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: constructed
  source: anthropic/types/stop_reason.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/reasoning_usage_matrix/blocking_thinking_disabled_control.yaml
  why: The window filled while the model wrote. A larger budget cannot help, and a shorter history can.
  expected: [context_overflow, incomplete]
  provider_reasons: [model_context_window_exceeded]
  universal: true
  model: claude-sonnet-4-5-113d
  max_tokens: 379
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-113d","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":379}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_da012dbd46f5004f45873e40","type":"message","role":"assistant","model":"claude-sonnet-4-5-113d-20250929","content":[{"type":"text","text":"The
        harbour lies below the old town, where the first"}],"stop_reason":"model_context_window_exceeded","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":62,"output_tokens":21,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}'
version: 1
