metadata:
  format: 1
  id: anthropic/incomplete/anthropic-output-blocked-in-stream
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: constructed
  source: https://github.com/anthropics/claude-code/issues/58367 (The events before the deciding one are stand-ins. That it
    came as an event is inferred.)
  why: A filter stops the text with an error event and no stop reason. A client may pass the SDK's error on.
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  model: claude-sonnet-4-5-6fe1
  max_tokens: 366
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-6fe1","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":366,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_a05659e3770a54e8744d1dff","type":"message","role":"assistant","model":"claude-sonnet-4-5-6fe1","content":[],"stop_reason":null,"stop_sequence":null,"stop_details":null,"usage":{"input_tokens":21,"output_tokens":1,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: ping
        data: {"type":"ping"}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"The harbour lies b"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"elow the old town,"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" where the first"}}

        event: error
        data: {"type":"error","error":{"details":null,"type":"invalid_request_error","message":"Output blocked by content filtering policy"},"request_id":"req_0f2a734ecbb02c5bb9dffad4"}

    chunks: [349, 35, 117, 133, 133, 131, 192]
version: 1
