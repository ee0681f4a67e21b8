# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/incomplete/schema-enforcement-failed
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/reasoning_usage_matrix/blocking_thinking_disabled_control.yaml
  why: The output missed its schema. The reply is to be discarded, and its calls must not run.
  expected: [incomplete]
  provider_reasons: [schema_enforcement_failed]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  only_if_asked: schema
  universal: true
  needs: [tools]
  model: claude-sonnet-4-5-9770
  max_tokens: 268
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-9770","messages":[{"role":"user","content":[{"type":"text","text":"Save a note about
      the harbour, and look up its weather."}]}],"max_tokens":268,"tools":[{"name":"write_file","description":"Write text
      to a file.","input_schema":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}},{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string","description":"The
      name of the city.","default":"Lisbon"}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_9ded1fd80e89a6a1bf8a7f87","type":"message","role":"assistant","model":"claude-sonnet-4-5-9770-20250929","content":[{"type":"tool_use","id":"toolu_78e9e8511919d94b277f097a","name":"write_file","input":{"path":"harbour.txt","content":"The
        harbour is calm."},"caller":{"type":"direct"}}],"stop_reason":"schema_enforcement_failed","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":74,"output_tokens":21,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}'
version: 1
