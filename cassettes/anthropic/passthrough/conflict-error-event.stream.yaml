# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/conflict-error-event
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/shared/error_type.py (the type; the message and the status are stand-ins)
  why: The request clashes with the state of a resource.
  expected: [passthrough]
  universal: true
  model: claude-sonnet-4-5-e3ae
  max_tokens: 164
  deviation: The SDK lists this type, but leaves it out of its union of error bodies.
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-e3ae","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":164,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_2e05b6f08b08e13c187b3ecc","type":"message","role":"assistant","model":"claude-sonnet-4-5-e3ae-20250929","content":[],"stop_reason":null,"stop_sequence":null,"stop_details":null,"usage":{"input_tokens":21,"output_tokens":1,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: ping
        data: {"type":"ping"}

        event: error
        data: {"type":"error","error":{"type":"conflict_error","message":"The request failed: conflict error."},"request_id":"req_a81bce94c9c0d5a36a1c5bc5"}

    chunks: [358, 35, 163]
version: 1
