# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/reasoning-then-text
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/reasoning_usage_matrix/blocking_budget_thinking.yaml
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [end_turn]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: claude-sonnet-4-5-4012
  max_tokens: 997
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-4012","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":997}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_b1c8cb98884fc1ba38c1e051","type":"message","role":"assistant","model":"claude-sonnet-4-5-4012-20250929","content":[{"type":"thinking","thinking":"The
        question is about a harbour, so one plain sentence will do.","signature":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},{"type":"text","text":"The
        harbour is calm, and the fishing boats are coming in."}],"stop_reason":"end_turn","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":65,"output_tokens":47,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available","output_tokens_details":{"thinking_tokens":23}}}'
version: 1
