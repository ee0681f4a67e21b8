# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/filter-with-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: A filter stopped a reply that holds a whole call. Running the call would undo the filter's work.
  expected: [incomplete]
  provider_reasons: [content_filter]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gpt-4o-c499
  max_tokens: 259
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c499","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":259,"stream":true,"tools":[{"type":"function","name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}},"strict":false},{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_67da39875824cbbe29f69d3e","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-c499-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_67da39875824cbbe29f69d3e","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-c499-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_c3720b475fc9607eee2ba5d7","type":"function_call","call_id":"call_322b8d5f075589b9a8e5459b","name":"write_file","arguments":"","status":"in_progress"},"output_index":0,"sequence_number":2}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_c3720b475fc9607eee2ba5d7","delta":"{\"path\": \"harbour.tx","output_index":0,"sequence_number":3}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_c3720b475fc9607eee2ba5d7","delta":"t\", \"content\": \"The ","output_index":0,"sequence_number":4}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_c3720b475fc9607eee2ba5d7","delta":"harbour is calm.\"}","output_index":0,"sequence_number":5}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_c3720b475fc9607eee2ba5d7","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}","output_index":0,"sequence_number":6}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_c3720b475fc9607eee2ba5d7","type":"function_call","call_id":"call_322b8d5f075589b9a8e5459b","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}","status":"incomplete"},"output_index":0,"sequence_number":7}

        event: response.incomplete
        data: {"type":"response.incomplete","response":{"id":"resp_67da39875824cbbe29f69d3e","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"content_filter"},"model":"gpt-4o-c499-2024-08-06","output":[{"id":"fc_c3720b475fc9607eee2ba5d7","type":"function_call","call_id":"call_322b8d5f075589b9a8e5459b","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}","status":"incomplete"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":14,"total_tokens":35,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":8}

    chunks: [352, 360, 283, 214, 215, 210, 259, 346, 769]
version: 1
