# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/transport/dropped-after-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: The connection breaks after a whole call, which must not run. That is a network error, and a retry may work.
  expected: [passthrough]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gpt-4o-90ad
  max_tokens: 479
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-90ad","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":479,"stream":true,"tools":[{"type":"function","name":"write_file","description":"Write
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
        data: {"type":"response.created","response":{"id":"resp_4cdb6881b4fb97772619c777","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-90ad-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_4cdb6881b4fb97772619c777","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-90ad-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_6227a211f3acf61abc7cd595","type":"function_call","call_id":"call_4293db8df389b359d5ffeb72","name":"write_file","arguments":"","status":"in_progress"},"output_index":0,"sequence_number":2}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_6227a211f3acf61abc7cd595","delta":"{\"path\": \"harbour.tx","output_index":0,"sequence_number":3}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_6227a211f3acf61abc7cd595","delta":"t\", \"content\": \"The ","output_index":0,"sequence_number":4}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_6227a211f3acf61abc7cd595","delta":"harbour is calm.\"}","output_index":0,"sequence_number":5}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_6227a211f3acf61abc7cd595","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}","output_index":0,"sequence_number":6}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_6227a211f3acf61abc7cd595","type":"function_call","call_id":"call_4293db8df389b359d5ffeb72","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}","status":"completed"},"output_index":0,"sequence_number":7}

    chunks: [352, 360, 283, 214, 215, 210, 259, 345]
    ending: dropped
version: 1
