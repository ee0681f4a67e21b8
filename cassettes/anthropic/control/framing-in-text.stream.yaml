# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/framing-in-text
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/raw_completion_parity_matrix/streamed_text_turn_parity.yaml
  why: The text holds an end marker and a Unicode line separator. Inside JSON, neither is part of the framing.
  expected: [ok]
  provider_reasons: [end_turn]
  text: "data: [DONE] is how the log ends.\LThe harbour is calm, and the boats are in."
  universal: true
  model: claude-sonnet-4-5-b36f
  max_tokens: 409
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-b36f","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":409,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "event: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_09760bae5b7dc17fc2eb57f8\"\
        ,\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-sonnet-4-5-b36f-20250929\",\"content\":[],\"stop_reason\"\
        :null,\"stop_sequence\":null,\"stop_details\":null,\"usage\":{\"input_tokens\":92,\"output_tokens\":1,\"cache_creation_input_tokens\"\
        :0,\"cache_read_input_tokens\":0,\"cache_creation\":{\"ephemeral_5m_input_tokens\":0,\"ephemeral_1h_input_tokens\"\
        :0},\"service_tier\":\"standard\",\"inference_geo\":\"not_available\"}}}\n\nevent: content_block_start\ndata: {\"\
        type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: ping\ndata:\
        \ {\"type\":\"ping\"}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\"\
        :{\"type\":\"text_delta\",\"text\":\"data: [DONE] is how the lo\"}}\n\nevent: content_block_delta\ndata: {\"type\"\
        :\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"g ends.\LThe harbour is cal\"}}\n\
        \nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\"\
        ,\"text\":\"m, and the boats are in.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\"\
        :0}\n\nevent: message_delta\ndata: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\"\
        :null,\"stop_details\":null},\"usage\":{\"input_tokens\":92,\"output_tokens\":14,\"cache_creation_input_tokens\":0,\"\
        cache_read_input_tokens\":0}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [495, 117, 35, 141, 143, 139, 73, 236, 51]
version: 1
