# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/output-limit/between-calls
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: The budget ran out just after a call. Its arguments parse, but the rest of the plan never came.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: claude-sonnet-4-5-7f10
  max_tokens: 874
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-7f10","messages":[{"role":"user","content":[{"type":"text","text":"Save a note about
      the harbour, and look up its weather."}]}],"max_tokens":874,"stream":true,"tools":[{"name":"get_weather","description":"Get
      the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}},{"name":"write_file","description":"Write
      text to a file.","input_schema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"msg_c591f6f3c497ae6dcbe5a631","type":"message","role":"assistant","model":"claude-sonnet-4-5-7f10-20250929","content":[],"stop_reason":null,"stop_sequence":null,"stop_details":null,"usage":{"input_tokens":21,"output_tokens":1,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}}

        event: ping
        data: {"type":"ping"}

        event: content_block_start
        data: {"type":"content_block_start","index":0,"content_block":{"type":"tool_use","id":"toolu_6c3404d6eccb7e88d92b1147","name":"get_weather","input":{}}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":""}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"{\"city"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"\": \"Po"}}

        event: content_block_delta
        data: {"type":"content_block_delta","index":0,"delta":{"type":"input_json_delta","partial_json":"rto\"}"}}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"max_tokens","stop_sequence":null,"stop_details":null},"usage":{"input_tokens":21,"output_tokens":874,"cache_creation_input_tokens":0,"cache_read_input_tokens":0}}

        event: message_stop
        data: {"type":"message_stop"}

    chunks: [358, 35, 181, 129, 136, 137, 135, 73, 239, 51]
version: 1
