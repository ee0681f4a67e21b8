metadata:
  format: 1
  id: anthropic/output-limit/litellm-budget-in-call
  protocol: anthropic
  provider: litellm
  level: disputed
  provenance: recorded
  source: LiteLLM proxy 1.108.22 before llama-server b9222 with SmolLM2-135M-Instruct
  why: The reply claims to be finished, but the budget is used up and a call's arguments are cut. It must never run.
  expected: [output_limit, incomplete]
  needs: [tools]
  model: smol-45af
  max_tokens: 31
  recipe: budget-in-call
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18400/v1/messages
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
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: message_start
        data: {"type": "message_start", "message": {"id": "msg_d6d6e02e-5a50-4e37-8781-c391a6cfe414", "type": "message", "role": "assistant", "content": [], "model": "smol", "stop_reason": null, "stop_sequence": null, "usage": {"input_tokens": 0, "output_tokens": 0, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}}

        event: content_block_start
        data: {"type": "content_block_start", "index": 0, "content_block": {"type": "tool_use", "id": "fc_P7GnngREPM5F8FGJdIkVWtwSjjFqBInQ", "name": "write_file", "input": {}}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "\""}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "content"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "\":"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": " \"}"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "}"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "</"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "tool"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "_"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "call"}}

        event: content_block_delta
        data: {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": ">"}}

        event: content_block_stop
        data: {"type": "content_block_stop", "index": 0}

        event: message_delta
        data: {"type": "message_delta", "delta": {"stop_reason": "tool_use", "stop_sequence": null}, "usage": {"input_tokens": 1, "output_tokens": 31, "cache_read_input_tokens": 306}}

        event: message_stop
        data: {"type": "message_stop"}

    chunks: [347, 197, 138, 139, 144, 140, 141, 138, 139, 141, 138, 141, 138, 76, 198, 52]
version: 1
