# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/transport/no-final-event-in-call
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/_streaming.py
  why: The stream closes cleanly inside a call, which must not be repaired and run. No stop reason came and the SDK raises
    nothing, so the adapter must.
  expected: [passthrough, incomplete]
  universal: true
  needs: [tools]
  model: gpt-4o-4775
  max_tokens: 394
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4775","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":394,"stream":true,"tools":[{"type":"function","name":"write_file","description":"Write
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
        data: {"type":"response.created","response":{"id":"resp_b873280b556476e9bcacdb75","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-4775-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_b873280b556476e9bcacdb75","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-4775-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_751749edaa0a361c411f2df1","type":"function_call","call_id":"call_908df2a06682515da153bf17","name":"write_file","arguments":"","status":"in_progress"},"output_index":0,"sequence_number":2}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_751749edaa0a361c411f2df1","delta":"{\"path\": \"harbour","output_index":0,"sequence_number":3}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_751749edaa0a361c411f2df1","delta":".txt\", \"content\":","output_index":0,"sequence_number":4}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_751749edaa0a361c411f2df1","delta":" \"The harbour is","output_index":0,"sequence_number":5}

    chunks: [352, 360, 283, 211, 211, 208]
version: 1
