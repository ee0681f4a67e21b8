# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/incomplete/compaction
  protocol: anthropic
  provider: anthropic
  level: disputed
  provenance: constructed
  source: anthropic/types/beta/beta_stop_reason.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/raw_completion_parity_matrix/streamed_text_turn_parity.yaml
  why: The server has summarised the history and paused. Go on, or raise; no further compaction is needed.
  expected: [incomplete, ok]
  provider_reasons: [compaction]
  resumable: true
  only_if_asked: compaction
  universal: true
  model: claude-sonnet-4-5-28af
  max_tokens: 843
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-28af","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":843,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_37662029775c956ff1ea7998","type":"message","role":"assistant","model":"claude-sonnet-4-5-28af-20250929","content":[],"stop_reason":null,"stop_sequence":null,"stop_details":null,"usage":{"input_tokens":75,"output_tokens":1,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}}

        event: ping
        data: {"type":"ping"}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"compaction","content":"The user asked about a harbour."}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"compaction","stop_sequence":null,"stop_details":null},"usage":{"input_tokens":75,"output_tokens":41,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: [495, 35, 157, 73, 238, 51]
version: 1
