# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/transport/dropped
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/reasoning_usage_matrix/blocking_thinking_disabled_control.yaml
  why: The connection breaks halfway through the body. That is a network error, and a retry may work.
  expected: [passthrough]
  kinds: [connection]
  universal: true
  model: claude-sonnet-4-5-0045
  max_tokens: 388
  deviation: Half of a body is not JSON.
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-0045","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":388}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_26fb892d608683ee8e7ee2da","type":"message","role":"assistant","model":"claude-sonnet-4-5-0045-20250929","content":[{"type":"text","text":"The
        harbour is calm, and the fishing boats are coming in."}],"stop_reason":"end_turn","stop_sequence":null,"sto'
    ending: dropped
version: 1
