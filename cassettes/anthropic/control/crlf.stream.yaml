# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/crlf
  protocol: anthropic
  provider: proxy
  level: dialect
  provenance: constructed
  source: anthropic/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/raw_completion_parity_matrix/streamed_text_turn_parity.yaml
  why: Server-sent events may end their lines with CRLF, and some servers do.
  expected: [ok]
  provider_reasons: [end_turn]
  text: The harbour is calm, and the fishing boats are coming in.
  model: claude-sonnet-4-5-ca65
  max_tokens: 804
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-ca65","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":804,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "event: message_start\r\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_93918da7b620f27c31880031\"\
        ,\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-sonnet-4-5-ca65-20250929\",\"content\":[],\"stop_reason\"\
        :null,\"stop_sequence\":null,\"stop_details\":null,\"usage\":{\"input_tokens\":77,\"output_tokens\":1,\"cache_creation_input_tokens\"\
        :0,\"cache_read_input_tokens\":0,\"cache_creation\":{\"ephemeral_5m_input_tokens\":0,\"ephemeral_1h_input_tokens\"\
        :0},\"service_tier\":\"standard\",\"inference_geo\":\"not_available\"}}}\r\n\r\nevent: content_block_start\r\ndata:\
        \ {\"type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\r\n\r\nevent:\
        \ ping\r\ndata: {\"type\":\"ping\"}\r\n\r\nevent: content_block_delta\r\ndata: {\"type\":\"content_block_delta\",\"\
        index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"The harbour is calm\"}}\r\n\r\nevent: content_block_delta\r\
        \ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\", and the fishing\
        \ b\"}}\r\n\r\nevent: content_block_delta\r\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\"\
        :\"text_delta\",\"text\":\"oats are coming in.\"}}\r\n\r\nevent: content_block_stop\r\ndata: {\"type\":\"content_block_stop\"\
        ,\"index\":0}\r\n\r\nevent: message_delta\r\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\"\
        ,\"stop_sequence\":null,\"stop_details\":null},\"usage\":{\"input_tokens\":77,\"output_tokens\":39,\"cache_creation_input_tokens\"\
        :0,\"cache_read_input_tokens\":0}}\r\n\r\nevent: message_stop\r\ndata: {\"type\":\"message_stop\"}\r\n\r\n"
    chunks: [498, 120, 38, 137, 137, 137, 76, 239, 54]
version: 1
