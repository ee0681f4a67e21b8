# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/stop-sequence
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/cassettes/test_settings/test_stop_settings%5Banthropic%5D.yaml
  why: The model reached a sequence at which the caller asked it to stop, which is a normal end.
  expected: [ok]
  provider_reasons: [stop_sequence]
  text: The harbour is calm, and the fishing boats are coming in.
  only_if_asked: stop_sequences
  universal: true
  model: claude-sonnet-4-5-2dd0
  max_tokens: 707
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-2dd0","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":707,"stop_sequences":["END"]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id":"msg_b1629d7ab6d20e0a72e3d33f","type":"message","role":"assistant","model":"claude-sonnet-4-5-2dd0-20250929","content":[{"type":"text","text":"The
        harbour is calm, and the fishing boats are coming in."}],"stop_reason":"stop_sequence","stop_sequence":"END","stop_details":null,"usage":{"input_tokens":62,"output_tokens":16,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}'
version: 1
