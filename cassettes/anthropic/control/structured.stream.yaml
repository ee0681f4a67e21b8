# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/structured
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/raw_completion_parity_matrix/streamed_text_turn_parity.yaml
  why: The model wrote the whole object that was asked for.
  expected: [ok]
  provider_reasons: [end_turn]
  text: '{"title": "The harbour", "summary": "Calm water and boats coming in."}'
  universal: true
  needs: [structured_output]
  model: claude-sonnet-4-5-7bce
  max_tokens: 917
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-7bce","messages":[{"role":"user","content":[{"type":"text","text":"Give a title and
      a summary for a note about the harbour."}]}],"max_tokens":917,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_a1ba795187a7f939c8ab1143","type":"message","role":"assistant","model":"claude-sonnet-4-5-7bce-20250929","content":[],"stop_reason":null,"stop_sequence":null,"stop_details":null,"usage":{"input_tokens":67,"output_tokens":1,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}

        event: ping
        data: {"type":"ping"}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"{\"title\": \"The harbour\","}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":" \"summary\": \"Calm water "}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"and boats coming in.\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null,"stop_details":null},"usage":{"input_tokens":67,"output_tokens":41,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: [495, 117, 35, 143, 142, 138, 73, 236, 51]
version: 1
