# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/context-overflow/llama.cpp-window-filled
  protocol: anthropic
  provider: llama.cpp
  level: disputed
  provenance: constructed
  source: https://github.com/NousResearch/hermes-agent/issues/106120 (the counts; the envelope is a stand-in), docs/servers.md
    (the reason)
  why: The reason is the budget's, but little of that was spent, and input and output add up to the window. A larger budget
    cannot help, and a shorter history can.
  expected: [context_overflow, incomplete]
  provider_reasons: [max_tokens]
  model: claude-sonnet-4-5-895b
  max_tokens: 732
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-895b","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":732,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_19481865fd23a131ac00edfe","type":"message","role":"assistant","model":"claude-sonnet-4-5-895b-20250929","content":[],"stop_reason":null,"stop_sequence":null,"stop_details":null,"usage":{"input_tokens":127957,"output_tokens":1,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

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

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null,"stop_details":null},"usage":{"input_tokens":127957,"output_tokens":43,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: [362, 35, 117, 133, 133, 131, 73, 242, 51]
version: 1
