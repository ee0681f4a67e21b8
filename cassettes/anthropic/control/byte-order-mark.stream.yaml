# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/byte-order-mark
  protocol: anthropic
  provider: proxy
  level: hypothetical
  provenance: constructed
  source: https://github.com/openai/openai-python/pull/3819 (the SDK loses the event; no server is named); built on the envelope
    of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/raw_completion_parity_matrix/streamed_text_turn_parity.yaml
  why: Server-sent events may start with a byte-order mark. It must not cost the first event.
  expected: [ok]
  provider_reasons: [end_turn]
  text: The harbour is calm, and the fishing boats are coming in.
  model: claude-sonnet-4-5-8db5
  max_tokens: 591
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-8db5","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":591,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: "\uFEFFevent: message_start\ndata: {\"type\":\"message_start\",\"message\":{\"id\":\"msg_efd2a2f938768fa06b1039b4\"\
        ,\"type\":\"message\",\"role\":\"assistant\",\"model\":\"claude-sonnet-4-5-8db5-20250929\",\"content\":[],\"stop_reason\"\
        :null,\"stop_sequence\":null,\"stop_details\":null,\"usage\":{\"input_tokens\":69,\"output_tokens\":1,\"cache_creation_input_tokens\"\
        :0,\"cache_read_input_tokens\":0,\"cache_creation\":{\"ephemeral_5m_input_tokens\":0,\"ephemeral_1h_input_tokens\"\
        :0},\"service_tier\":\"standard\",\"inference_geo\":\"not_available\"}}}\n\nevent: content_block_start\ndata: {\"\
        type\":\"content_block_start\",\"index\":0,\"content_block\":{\"type\":\"text\",\"text\":\"\"}}\n\nevent: ping\ndata:\
        \ {\"type\":\"ping\"}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\",\"index\":0,\"delta\"\
        :{\"type\":\"text_delta\",\"text\":\"The harbour is calm\"}}\n\nevent: content_block_delta\ndata: {\"type\":\"content_block_delta\"\
        ,\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\", and the fishing b\"}}\n\nevent: content_block_delta\n\
        data: {\"type\":\"content_block_delta\",\"index\":0,\"delta\":{\"type\":\"text_delta\",\"text\":\"oats are coming\
        \ in.\"}}\n\nevent: content_block_stop\ndata: {\"type\":\"content_block_stop\",\"index\":0}\n\nevent: message_delta\n\
        data: {\"type\":\"message_delta\",\"delta\":{\"stop_reason\":\"end_turn\",\"stop_sequence\":null,\"stop_details\"\
        :null},\"usage\":{\"input_tokens\":69,\"output_tokens\":48,\"cache_creation_input_tokens\":0,\"cache_read_input_tokens\"\
        :0}}\n\nevent: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
    chunks: [498, 117, 35, 134, 134, 134, 73, 236, 51]
version: 1
