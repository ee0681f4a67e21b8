metadata:
  format: 1
  id: anthropic/output-limit/llama.cpp-budget-in-call
  protocol: anthropic
  provider: llama.cpp
  level: dialect
  provenance: recorded
  source: llama-server b9222 with SmolLM2-135M-Instruct
  why: The budget ran out inside a tool call, which must never run.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  needs: [tools]
  model: smol-ad89
  max_tokens: 31
  recipe: budget-in-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18080/v1/messages
    headers:
      content-type: [application/json]
      anthropic-version: ['2023-06-01']
    body: '{"model":"smol","messages":[{"role":"user","content":[{"type":"text","text":"Write to the file: The boats left
      the harbour at dawn."}]},{"role":"assistant","content":[{"type":"tool_use","id":"example00","name":"write_file","input":{"content":"The
      boats left the harbour at dawn."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"example00","content":[{"type":"text","text":"ok"}]},{"type":"text","text":"Write
      to the file: The nets were heavy by noon."}]},{"role":"assistant","content":[{"type":"tool_use","id":"example01","name":"write_file","input":{"content":"The
      nets were heavy by noon."}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"example01","content":[{"type":"text","text":"ok"}]},{"type":"text","text":"Write
      to the file: The wind turned in the evening, and the boats came home one after another past the old lighthouse, while
      the gulls followed them all the way to the quay, where the whole town stood waiting in the rain."}]}],"max_tokens":31,"stream":true,"tools":[{"name":"write_file","description":"Write
      text to a file","input_schema":{"type":"object","properties":{"content":{"type":"string"}},"required":["content"]}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-3XpvO10M2DRwe3FkFhjz0JahaVC6jTAC","type":"message","role":"assistant","content":[],"model":"smol","stop_reason":null,"stop_sequence":null,"usage":{"cache_read_input_tokens":306,"input_tokens":1,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"YIP4PjBOOo5GVdbDggNY9DLDmEnzpXX2","name":"write_file"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"content"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\":"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" \""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"The"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" wind"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" turned"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" in"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" the"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":" evening"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null},"usage":{"output_tokens":31}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: [293, 301, 131, 136, 132, 132, 132, 134, 136, 132, 133, 137, 264]
version: 1
