# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/same-tool-twice
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: Two calls to one tool are two calls. The tool's name does not tell them apart.
  expected: [ok]
  provider_reasons: [completed]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  - name: get_weather
    arguments:
      city: Bergen
  universal: true
  needs: [tools]
  model: gpt-4o-cf69
  max_tokens: 977
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-cf69","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":977,"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get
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
        data: {"type":"response.created","response":{"id":"resp_a1efd525460d52942bf3a098","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-cf69-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_a1efd525460d52942bf3a098","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-cf69-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_01b286d58903053eba53f55a","type":"function_call","call_id":"call_45b649b2ac0dd69047311f6e","name":"get_weather","arguments":"","status":"in_progress"},"output_index":0,"sequence_number":2}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_01b286d58903053eba53f55a","delta":"{\"city","output_index":0,"sequence_number":3}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_01b286d58903053eba53f55a","delta":"\": \"Po","output_index":0,"sequence_number":4}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_01b286d58903053eba53f55a","delta":"rto\"}","output_index":0,"sequence_number":5}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_01b286d58903053eba53f55a","arguments":"{\"city\": \"Porto\"}","output_index":0,"sequence_number":6}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_01b286d58903053eba53f55a","type":"function_call","call_id":"call_45b649b2ac0dd69047311f6e","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"completed"},"output_index":0,"sequence_number":7}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_7a11eb89f0cc115e23989f7a","type":"function_call","call_id":"call_d342d077a050550c6464b25e","name":"get_weather","arguments":"","status":"in_progress"},"output_index":1,"sequence_number":8}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_7a11eb89f0cc115e23989f7a","delta":"{\"city","output_index":1,"sequence_number":9}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_7a11eb89f0cc115e23989f7a","delta":"\": \"Be","output_index":1,"sequence_number":10}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_7a11eb89f0cc115e23989f7a","delta":"rgen\"}","output_index":1,"sequence_number":11}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_7a11eb89f0cc115e23989f7a","arguments":"{\"city\": \"Bergen\"}","output_index":1,"sequence_number":12}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_7a11eb89f0cc115e23989f7a","type":"function_call","call_id":"call_d342d077a050550c6464b25e","name":"get_weather","arguments":"{\"city\": \"Bergen\"}","status":"completed"},"output_index":1,"sequence_number":13}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_a1efd525460d52942bf3a098","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-cf69-2024-08-06","output":[{"id":"fc_01b286d58903053eba53f55a","type":"function_call","call_id":"call_45b649b2ac0dd69047311f6e","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"completed"},{"id":"fc_7a11eb89f0cc115e23989f7a","type":"function_call","call_id":"call_d342d077a050550c6464b25e","name":"get_weather","arguments":"{\"city\": \"Bergen\"}","status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":14,"total_tokens":35,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":14}

    chunks: [352, 360, 284, 198, 199, 197, 214, 301, 284, 198, 200, 199, 216, 303, 880]
version: 1
