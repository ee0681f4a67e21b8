# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/incomplete/refusal-without-content
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: 'https://github.com/vercel/ai/blob/ed857f50f112e23930b0c2dd8d532cc8bebbc911/packages/anthropic/src/__fixtures__/anthropic-refusal.chunks.txt
    (secondhand: a client''s test data); built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/raw_completion_parity_matrix/streamed_text_turn_parity.yaml'
  why: A refusal may hold no content block at all. It is not an empty turn to ask again about.
  expected: [incomplete]
  provider_reasons: [refusal]
  universal: true
  model: claude-sonnet-4-5-8777
  max_tokens: 153
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-8777","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":153,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_8c8c50f4e0ff10138492f2b8","type":"message","role":"assistant","model":"claude-sonnet-4-5-8777-20250929","content":[],"stop_reason":null,"stop_sequence":null,"stop_details":null,"usage":{"input_tokens":82,"output_tokens":1,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}}

        event: ping
        data: {"type":"ping"}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"refusal","stop_sequence":null,"stop_details":{"type":"refusal","category":null,"explanation":null}},"usage":{"input_tokens":82,"output_tokens":17,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: [495, 35, 284, 51]
version: 1
