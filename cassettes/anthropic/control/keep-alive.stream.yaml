# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/keep-alive
  protocol: anthropic
  provider: proxy
  level: dialect
  provenance: constructed
  source: anthropic/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/raw_completion_parity_matrix/streamed_text_turn_parity.yaml
  why: A line that starts with a colon is a comment, which gateways send to keep a connection open.
  expected: [ok]
  provider_reasons: [end_turn]
  text: The harbour is calm, and the fishing boats are coming in.
  model: claude-sonnet-4-5-8d85
  max_tokens: 588
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-8d85","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":588,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        : keep-alive

        event: message_start
        data: {"type":"message_start","message":{"id":"msg_8342690af2fd72a8d23b297b","type":"message","role":"assistant","model":"claude-sonnet-4-5-8d85-20250929","content":[],"stop_reason":null,"stop_sequence":null,"stop_details":null,"usage":{"input_tokens":66,"output_tokens":1,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}}

        : keep-alive

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        : keep-alive

        event: ping
        data: {"type":"ping"}

        : keep-alive

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"The harbour is calm"}}

        : keep-alive

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":", and the fishing b"}}

        : keep-alive

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"oats are coming in."}}

        : keep-alive

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        : keep-alive

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null,"stop_details":null},"usage":{"input_tokens":66,"output_tokens":45,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}

        : keep-alive

        event: message_stop
        data: {"type":"message_stop"}

    chunks: [14, 495, 14, 117, 14, 35, 14, 134, 14, 134, 14, 134, 14, 73, 14, 236, 14, 51]
version: 1
