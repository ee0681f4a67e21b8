# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/after-whole-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: One call is whole and the budget ran out in the next. Running the first alone would do half of the plan.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-ea82
  max_tokens: 633
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ea82","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":633,"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get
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
        data: {"type":"response.created","response":{"id":"resp_242cf90b5d25cb61dcb19e9c","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-ea82-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_242cf90b5d25cb61dcb19e9c","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-ea82-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_a3fc7dcf959c6348750f014a","type":"function_call","call_id":"call_c112935a375c219c301b4360","name":"get_weather","arguments":"","status":"in_progress"},"output_index":0,"sequence_number":2}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_a3fc7dcf959c6348750f014a","delta":"{\"city","output_index":0,"sequence_number":3}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_a3fc7dcf959c6348750f014a","delta":"\": \"Po","output_index":0,"sequence_number":4}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_a3fc7dcf959c6348750f014a","delta":"rto\"}","output_index":0,"sequence_number":5}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_a3fc7dcf959c6348750f014a","arguments":"{\"city\": \"Porto\"}","output_index":0,"sequence_number":6}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_a3fc7dcf959c6348750f014a","type":"function_call","call_id":"call_c112935a375c219c301b4360","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"completed"},"output_index":0,"sequence_number":7}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_f0b5f9d4120691b1c7e2a0ff","type":"function_call","call_id":"call_da9b99b8c215d6c2dd85bef0","name":"write_file","arguments":"","status":"in_progress"},"output_index":1,"sequence_number":8}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_f0b5f9d4120691b1c7e2a0ff","delta":"{\"path\": \"harbour","output_index":1,"sequence_number":9}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_f0b5f9d4120691b1c7e2a0ff","delta":".txt\", \"content\":","output_index":1,"sequence_number":10}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_f0b5f9d4120691b1c7e2a0ff","delta":" \"The harbour is","output_index":1,"sequence_number":11}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_f0b5f9d4120691b1c7e2a0ff","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is","output_index":1,"sequence_number":12}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_f0b5f9d4120691b1c7e2a0ff","type":"function_call","call_id":"call_da9b99b8c215d6c2dd85bef0","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is","status":"incomplete"},"output_index":1,"sequence_number":13}

        event: response.incomplete
        data: {"type":"response.incomplete","response":{"id":"resp_242cf90b5d25cb61dcb19e9c","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"model":"gpt-4o-ea82-2024-08-06","output":[{"id":"fc_a3fc7dcf959c6348750f014a","type":"function_call","call_id":"call_c112935a375c219c301b4360","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"completed"},{"id":"fc_f0b5f9d4120691b1c7e2a0ff","type":"function_call","call_id":"call_da9b99b8c215d6c2dd85bef0","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is","status":"incomplete"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":633,"total_tokens":654,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":14}

    chunks: [352, 360, 284, 198, 199, 197, 214, 301, 283, 211, 212, 209, 251, 338, 946]
version: 1
