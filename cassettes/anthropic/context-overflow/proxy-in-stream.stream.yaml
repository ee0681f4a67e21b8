# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/context-overflow/proxy-in-stream
  protocol: anthropic
  provider: proxy
  level: hypothetical
  provenance: constructed
  source: https://github.com/crmne/ruby_llm/blob/fb5a49bf04da78d3e74496431ad1c99df5e7e5f0/spec/fixtures/vcr_cassettes/chat_real_error_scenarios_anthropic_claude-haiku-4-5_handles_context_length_exceeded_errors.yml
    (the wording; there it is an HTTP error); built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/raw_completion_parity_matrix/streamed_text_turn_parity.yaml
  why: A gateway that has already sent status 200 can only relay an overflow as an event. It is the same error.
  expected: [context_overflow]
  model: claude-sonnet-4-5-bcdf
  max_tokens: 516
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-bcdf","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":516,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_9bee066f8dbe2310102cfffd","type":"message","role":"assistant","model":"claude-sonnet-4-5-bcdf-20250929","content":[],"stop_reason":null,"stop_sequence":null,"stop_details":null,"usage":{"input_tokens":76,"output_tokens":1,"cache_creation_input_tokens":0,"cache_read_input_tokens":0,"cache_creation":{"ephemeral_5m_input_tokens":0,"ephemeral_1h_input_tokens":0},"service_tier":"standard","inference_geo":"not_available"}}}

        event: ping
        data: {"type":"ping"}

        event: error
        data: {"type":"error","error":{"type":"invalid_request_error","message":"prompt is too long: 3333404 tokens > 200000 maximum"},"request_id":"req_80e0a8fc537c400aad78ac5a"}

    chunks: [495, 35, 186]
version: 1
