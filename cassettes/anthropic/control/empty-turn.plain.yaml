# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/empty-turn
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_tool_choice_and_calls_control_anthropic_claude-haiku-4-5_respects_choice_none.yml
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
      string: '{"id":"msg_706a74baeca935fbaa00be88","type":"message","role":"assistant","model":"claude-sonnet-4-5-41da-20250929","content":[],"stop_reason":"end_turn","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":83,"output_tokens":17,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}'
version: 1
