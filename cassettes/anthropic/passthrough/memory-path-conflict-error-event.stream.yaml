# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/memory-path-conflict-error-event
  protocol: anthropic
  provider: anthropic
  level: hypothetical
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins); built on the envelope
    of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/raw_completion_parity_matrix/streamed_text_turn_parity.yaml
  why: A path in a hosted memory store is taken. That memory is not the window.
  expected: [passthrough]
  kinds: [bad_request]
  universal: true
  model: claude-sonnet-4-5-11d2
  max_tokens: 183
  deviation: The SDK lists this type, but leaves it out of its union of error bodies.
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-11d2","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":183,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_034b3508e42498c5b6de4344","type":"message","role":"assistant","model":"claude-sonnet-4-5-11d2-20250929","content":[],"stop_reason":null,"stop_sequence":null,"stop_details":null,"usage":{"input_tokens":71,"output_tokens":1,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}}

        event: ping
        data: {"type":"ping"}

        event: error
        data: {"type":"error","error":{"type":"memory_path_conflict_error","message":"The request failed: memory path conflict error."},"request_id":"req_cedef56e4791ac6de6efb629"}

    chunks: [495, 35, 187]
version: 1
