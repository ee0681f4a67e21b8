# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/timeout-error-event
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins); built on the envelope
    of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/raw_completion_parity_matrix/streamed_text_turn_parity.yaml
  why: The server ran out of time, and a retry may work.
  expected: [passthrough]
  kinds: [timeout, server]
  universal: true
  model: claude-sonnet-4-5-f7a4
  max_tokens: 413
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-f7a4","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":413,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_e9a526a9223a766e645e7dc9","type":"message","role":"assistant","model":"claude-sonnet-4-5-f7a4-20250929","content":[],"stop_reason":null,"stop_sequence":null,"stop_details":null,"usage":{"input_tokens":55,"output_tokens":1,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}}

        event: ping
        data: {"type":"ping"}

        event: error
        data: {"type":"error","error":{"type":"timeout_error","message":"The request failed: timeout error."},"request_id":"req_e917662d54108c5e3fb400b8"}

    chunks: [495, 35, 161]
version: 1
