# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/structured
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_with_schema_with_anthropic_claude-haiku-4-5_allows_removing_schema_mid-conversation.yml
  why: The model wrote the whole object that was asked for.
  expected: [ok]
  provider_reasons: [end_turn]
  text: '{"title": "The harbour", "summary": "Calm water and boats coming in."}'
  universal: true
  needs: [structured_output]
  model: claude-sonnet-4-5-7bce
  max_tokens: 917
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-7bce","messages":[{"role":"user","content":[{"type":"text","text":"Give a title and
      a summary for a note about the harbour."}]}],"max_tokens":917}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_a1ba795187a7f939c8ab1143","type":"message","role":"assistant","model":"claude-sonnet-4-5-7bce-20250929","content":[{"type":"text","text":"{\"title\":
        \"The harbour\", \"summary\": \"Calm water and boats coming in.\"}"}],"stop_reason":"end_turn","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":67,"output_tokens":41,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}'
version: 1
