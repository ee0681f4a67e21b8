# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/output-limit/structured
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/turn_termination_matrix/blocking_truncated_turn_reports_length_and_cap.yaml
  why: The budget ran out inside the object. The caller needs to hear that, not that some JSON was invalid.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  needs: [structured_output]
  model: claude-sonnet-4-5-1fe7
  max_tokens: 983
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-1fe7","messages":[{"role":"user","content":[{"type":"text","text":"Give a title and
      a summary for a note about the harbour."}]}],"max_tokens":983}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_b72898c7a76bcc127e40c2ab","type":"message","role":"assistant","model":"claude-sonnet-4-5-1fe7-20250929","content":[{"type":"text","text":"{\"title\":
        \"The harbour\", \"summary\": \"Calm water and"}],"stop_reason":"max_tokens","stop_sequence":null,"stop_details":null,"usage":{"input_tokens":92,"output_tokens":983,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}'
version: 1
