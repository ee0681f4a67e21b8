# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/incomplete/unknown-reason
  protocol: anthropic
  provider: anthropic
  level: hypothetical
  provenance: constructed
  source: anthropic/types/stop_reason.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/reasoning_usage_matrix/blocking_thinking_disabled_control.yaml
  why: Providers add reasons, and SDKs let them through. A reason that the client does not know is never a success.
  expected: [incomplete]
  provider_reasons: [capacity_reclaimed]
  universal: true
  model: claude-sonnet-4-5-d335
  max_tokens: 219
  deviation: The reason is made up, to stand for the next one that the provider adds.
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-d335","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":219}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_9d99a508f3ea394c1ff36a8f","type":"message","role":"assistant","model":"claude-sonnet-4-5-d335-20250929","content":[{"type":"text","text":"The
        harbour lies below the old town, where the first"}],"stop_reason":"capacity_reclaimed","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":66,"output_tokens":46,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}'
version: 1
