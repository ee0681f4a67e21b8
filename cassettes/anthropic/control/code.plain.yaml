# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/code
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/reasoning_usage_matrix/blocking_thinking_disabled_control.yaml
  why: In code, every space, tab and blank line counts, those at the start and the end too.
  expected: [ok]
  provider_reasons: [end_turn]
  text: "    def tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"
  universal: true
  model: claude-sonnet-4-5-bd55
  max_tokens: 203
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-bd55","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":203}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_4fdf0c7d7187d1744ccd48de","type":"message","role":"assistant","model":"claude-sonnet-4-5-bd55-20250929","content":[{"type":"text","text":"    def
        tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"}],"stop_reason":"end_turn","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":91,"output_tokens":30,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}'
version: 1
