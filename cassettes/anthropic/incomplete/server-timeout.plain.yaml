# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/incomplete/server-timeout
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: constructed
  source: anthropic/types/beta/beta_stop_reason.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/reasoning_usage_matrix/blocking_thinking_disabled_control.yaml
  why: The server reached its time limit and kept the work so far. Resume it, or raise.
  expected: [incomplete, ok]
  provider_reasons: [server_timeout]
  text: The harbour lies below the old town, where the first
  resumable: true
  only_if_asked: resumption
  universal: true
  model: claude-sonnet-4-5-31ef
  max_tokens: 453
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-31ef","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":453}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_9c260af533cb7ba64db95779","type":"message","role":"assistant","model":"claude-sonnet-4-5-31ef-20250929","content":[{"type":"text","text":"The
        harbour lies below the old town, where the first"}],"stop_reason":"server_timeout","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":54,"output_tokens":21,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}'
version: 1
