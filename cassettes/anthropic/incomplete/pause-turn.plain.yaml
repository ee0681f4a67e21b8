# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/incomplete/pause-turn
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: constructed
  source: anthropic/types/stop_reason.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/reasoning_usage_matrix/blocking_thinking_disabled_control.yaml
  why: The server paused its own tool loop. Send the turn back to go on, or raise.
  expected: [incomplete, ok]
  provider_reasons: [pause_turn]
  resumable: true
  only_if_asked: server_tools
  universal: true
  model: claude-sonnet-4-5-80b8
  max_tokens: 732
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-80b8","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":732}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_e8aa57bee855ebafa3089e1e","type":"message","role":"assistant","model":"claude-sonnet-4-5-80b8-20250929","content":[{"type":"server_tool_use","id":"srvtoolu_01","name":"web_search","input":{"query":"harbour"}}],"stop_reason":"pause_turn","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":87,"output_tokens":41,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}'
version: 1
