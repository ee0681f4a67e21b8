# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/parallel-calls
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: Two whole calls in one reply must both be kept, each with its own arguments.
  expected: [ok]
  provider_reasons: [completed]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-eb2b
  max_tokens: 391
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-eb2b","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":391,"stream":true,"tools":[{"type":"function","name":"write_file","description":"Write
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
        data: {"type":"response.created","response":{"id":"resp_8b426e52b7bab0fc230c0974","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-eb2b-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_8b426e52b7bab0fc230c0974","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-eb2b-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_a5bf5dcd4d00b98ba4115419","type":"function_call","call_id":"call_f5fdc92d9e3fa4bd9cf97700","name":"write_file","arguments":"","status":"in_progress"},"output_index":0,"sequence_number":2}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_a5bf5dcd4d00b98ba4115419","delta":"{\"path\": \"harbour.tx","output_index":0,"sequence_number":3}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_a5bf5dcd4d00b98ba4115419","delta":"t\", \"content\": \"The ","output_index":0,"sequence_number":4}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_a5bf5dcd4d00b98ba4115419","delta":"harbour is calm.\"}","output_index":0,"sequence_number":5}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_a5bf5dcd4d00b98ba4115419","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}","output_index":0,"sequence_number":6}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_a5bf5dcd4d00b98ba4115419","type":"function_call","call_id":"call_f5fdc92d9e3fa4bd9cf97700","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}","status":"completed"},"output_index":0,"sequence_number":7}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_a0b0dca8651d1fa3fb38091e","type":"function_call","call_id":"call_6f591247c03c617f84f046c0","name":"get_weather","arguments":"","status":"in_progress"},"output_index":1,"sequence_number":8}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_a0b0dca8651d1fa3fb38091e","delta":"{\"city","output_index":1,"sequence_number":9}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_a0b0dca8651d1fa3fb38091e","delta":"\": \"Po","output_index":1,"sequence_number":10}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_a0b0dca8651d1fa3fb38091e","delta":"rto\"}","output_index":1,"sequence_number":11}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_a0b0dca8651d1fa3fb38091e","arguments":"{\"city\": \"Porto\"}","output_index":1,"sequence_number":12}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_a0b0dca8651d1fa3fb38091e","type":"function_call","call_id":"call_6f591247c03c617f84f046c0","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"completed"},"output_index":1,"sequence_number":13}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_8b426e52b7bab0fc230c0974","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-eb2b-2024-08-06","output":[{"id":"fc_a5bf5dcd4d00b98ba4115419","type":"function_call","call_id":"call_f5fdc92d9e3fa4bd9cf97700","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}","status":"completed"},{"id":"fc_a0b0dca8651d1fa3fb38091e","type":"function_call","call_id":"call_6f591247c03c617f84f046c0","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":14,"total_tokens":35,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":14}

    chunks: [352, 360, 283, 214, 215, 210, 259, 345, 284, 198, 200, 198, 215, 302, 923]
version: 1
