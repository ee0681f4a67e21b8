# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/between-calls
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The budget ran out just after a call. Its arguments parse, but the rest of the plan never came.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-ef8e
  max_tokens: 347
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ef8e","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":347,"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}},"strict":false},{"type":"function","name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_71e01145e30879f5e310968a","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-ef8e-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_71e01145e30879f5e310968a","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-ef8e-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_94c6cc31482e794c68c9fe4a","type":"function_call","call_id":"call_4268e1780528f96fd2a72359","name":"get_weather","arguments":"","status":"in_progress"},"output_index":0,"sequence_number":2}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_94c6cc31482e794c68c9fe4a","delta":"{\"city","output_index":0,"sequence_number":3}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_94c6cc31482e794c68c9fe4a","delta":"\": \"Po","output_index":0,"sequence_number":4}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_94c6cc31482e794c68c9fe4a","delta":"rto\"}","output_index":0,"sequence_number":5}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_94c6cc31482e794c68c9fe4a","arguments":"{\"city\": \"Porto\"}","output_index":0,"sequence_number":6}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_94c6cc31482e794c68c9fe4a","type":"function_call","call_id":"call_4268e1780528f96fd2a72359","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"incomplete"},"output_index":0,"sequence_number":7}

        event: response.incomplete
        data: {"type":"response.incomplete","response":{"id":"resp_71e01145e30879f5e310968a","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"model":"gpt-4o-ef8e-2024-08-06","output":[{"id":"fc_94c6cc31482e794c68c9fe4a","type":"function_call","call_id":"call_4268e1780528f96fd2a72359","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"incomplete"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":347,"total_tokens":368,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":8}

    chunks: [352, 360, 284, 198, 199, 197, 214, 302, 730]
version: 1
