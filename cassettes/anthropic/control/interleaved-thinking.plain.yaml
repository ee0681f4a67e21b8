# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/interleaved-thinking
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: https://github.com/UKGovernmentBEIS/inspect_ai/issues/4922; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/reasoning_usage_matrix/blocking_thinking_disabled_control.yaml
  why: Thinking comes before each of two calls. Both calls are kept, and none of the thinking is text.
  expected: [ok]
  provider_reasons: [tool_use]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: claude-sonnet-4-5-33df
  max_tokens: 356
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-33df","messages":[{"role":"user","content":[{"type":"text","text":"Save a note about
      the harbour, and look up its weather."}]}],"max_tokens":356,"tools":[{"name":"write_file","description":"Write text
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
      string: '{"id":"msg_49307517cd04ece3289af4d3","type":"message","role":"assistant","model":"claude-sonnet-4-5-33df-20250929","content":[{"type":"thinking","thinking":"The
        question is about a harbour, so one plain sentence will do.","signature":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},{"type":"tool_use","id":"toolu_f9f671efade2ddc9c04c64f5","name":"write_file","input":{"path":"harbour.txt","content":"The
        harbour is calm."},"caller":{"type":"direct"}},{"type":"thinking","thinking":"The note is saved, so the weather comes
        next.","signature":"b25lc2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},{"type":"tool_use","id":"toolu_8d0eed4dd68a24a3815a9590","name":"get_weather","input":{"city":"Porto"},"caller":{"type":"direct"}}],"stop_reason":"tool_use","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":80,"output_tokens":35,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available","output_tokens_details":{"thinking_tokens":17}}}'
version: 1
