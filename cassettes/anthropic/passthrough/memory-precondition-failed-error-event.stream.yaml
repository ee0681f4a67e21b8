# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/memory-precondition-failed-error-event
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)
  why: A hosted memory store has changed. That memory is not the window.
  expected: [passthrough]
  universal: true
  model: claude-sonnet-4-5-813e
  max_tokens: 962
  deviation: The SDK lists this type, but leaves it out of its union of error bodies.
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-813e","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":962,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_0bfa08763dc23ac2755c4b71","type":"message","role":"assistant","model":"claude-sonnet-4-5-813e-20250929","content":[],"stop_reason":null,"stop_sequence":null,"stop_details":null,"usage":{"input_tokens":21,"output_tokens":1,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: ping
        data: {"type":"ping"}

        event: error
        data: {"type":"error","error":{"type":"memory_precondition_failed_error","message":"The request failed: memory precondition failed error."},"request_id":"req_220cdb0140669c370ffa8959"}

    chunks: [358, 35, 199]
version: 1
