# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/error-after-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: The server failed after a whole call. The reply never ended, so the call must not run.
  expected: [passthrough]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gpt-4o-4190
  max_tokens: 587
  deviation: The server nests the fields of an `error` event, which the SDK declares flat.
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4190","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":587,"stream":true,"tools":[{"type":"function","name":"write_file","description":"Write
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
        data: {"type":"response.created","response":{"id":"resp_67e379c9a74d92509fff8687","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-4190-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_67e379c9a74d92509fff8687","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-4190-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_6b62d296d1cbc11dfa6f52ac","type":"function_call","call_id":"call_344f2665b0e555ef6519d9c3","name":"write_file","arguments":"","status":"in_progress"},"output_index":0,"sequence_number":2}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_6b62d296d1cbc11dfa6f52ac","delta":"{\"path\": \"harbour.tx","output_index":0,"sequence_number":3}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_6b62d296d1cbc11dfa6f52ac","delta":"t\", \"content\": \"The ","output_index":0,"sequence_number":4}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_6b62d296d1cbc11dfa6f52ac","delta":"harbour is calm.\"}","output_index":0,"sequence_number":5}

        event: error
        data: {"type":"error","error":{"message":"The server had an error while processing your request.","type":"server_error","param":null,"code":null},"sequence_number":6}

        event: response.failed
        data: {"type":"response.failed","response":{"id":"resp_67e379c9a74d92509fff8687","object":"response","created_at":1767225600,"status":"failed","error":{"code":"server_error","message":"The server had an error while processing your request."},"incomplete_details":null,"model":"gpt-4o-4190-2024-08-06","output":[{"id":"fc_6b62d296d1cbc11dfa6f52ac","type":"function_call","call_id":"call_344f2665b0e555ef6519d9c3","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}","status":"incomplete"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":7}

    chunks: [352, 360, 283, 214, 215, 210, 181, 655]
version: 1
