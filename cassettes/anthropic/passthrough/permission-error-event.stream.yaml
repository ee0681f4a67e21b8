# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/permission-error-event
  protocol: anthropic
  provider: anthropic
  level: hypothetical
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins); built on the envelope
    of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/raw_completion_parity_matrix/streamed_text_turn_parity.yaml
  why: The key may not use this resource.
  expected: [passthrough]
  kinds: [auth]
  universal: true
  model: claude-sonnet-4-5-f0c9
  max_tokens: 617
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-f0c9","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":617,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_8242a9d66303badaa4cd3ace","type":"message","role":"assistant","model":"claude-sonnet-4-5-f0c9-20250929","content":[],"stop_reason":null,"stop_sequence":null,"stop_details":null,"usage":{"input_tokens":54,"output_tokens":1,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}}

        event: ping
        data: {"type":"ping"}

        event: error
        data: {"type":"error","error":{"type":"permission_error","message":"The request failed: permission error."},"request_id":"req_1bea7450096dc12fa206cd2f"}

    chunks: [495, 35, 167]
version: 1
