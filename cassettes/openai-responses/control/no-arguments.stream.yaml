# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/no-arguments
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: A call with no arguments is whole. It must not be taken for one that was cut.
  expected: [ok]
  provider_reasons: [completed]
  tool_calls:
  - name: get_weather
    arguments: {}
  universal: true
  needs: [tools]
  model: gpt-4o-bc24
  max_tokens: 447
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-bc24","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":447,"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get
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
        data: {"type":"response.created","response":{"id":"resp_1a88f280aff5ab41773c68e5","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-bc24-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_1a88f280aff5ab41773c68e5","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-bc24-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_b7cfd6aeff3a11c6135c100d","type":"function_call","call_id":"call_17927487d16832ae5cf61345","name":"get_weather","arguments":"","status":"in_progress"},"output_index":0,"sequence_number":2}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_b7cfd6aeff3a11c6135c100d","delta":"{","output_index":0,"sequence_number":3}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_b7cfd6aeff3a11c6135c100d","delta":"}","output_index":0,"sequence_number":4}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_b7cfd6aeff3a11c6135c100d","arguments":"{}","output_index":0,"sequence_number":5}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_b7cfd6aeff3a11c6135c100d","type":"function_call","call_id":"call_17927487d16832ae5cf61345","name":"get_weather","arguments":"{}","status":"completed"},"output_index":0,"sequence_number":6}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_1a88f280aff5ab41773c68e5","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-bc24-2024-08-06","output":[{"id":"fc_b7cfd6aeff3a11c6135c100d","type":"function_call","call_id":"call_17927487d16832ae5cf61345","name":"get_weather","arguments":"{}","status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":14,"total_tokens":35,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":7}

    chunks: [352, 360, 284, 192, 192, 195, 282, 679]
version: 1
