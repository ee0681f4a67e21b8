# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/incomplete/refusal
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/reasoning_usage_matrix/blocking_thinking_disabled_control.yaml
  why: A safety classifier stopped the reply. The text before it is not the whole answer.
  expected: [incomplete]
  provider_reasons: [refusal]
  universal: true
  model: claude-sonnet-4-5-9f00
  max_tokens: 834
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-9f00","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":834}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_cbc980230581886fb60d7ed1","type":"message","role":"assistant","model":"claude-sonnet-4-5-9f00-20250929","content":[{"type":"text","text":"The
        harbour lies below the old town, where the first"}],"stop_reason":"refusal","stop_sequence":null,"stop_details":{"type":"refusal","category":null,"explanation":null},"usage":{"input_tokens":66,"output_tokens":32,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}'
version: 1
