# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/text-and-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: A reply can hold text and a call, and neither may push out the other.
  expected: [ok]
  provider_reasons: [completed]
  text: I will look up the weather first.
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-3d0c
  max_tokens: 326
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3d0c","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":326,"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get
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
        data: {"type":"response.created","response":{"id":"resp_c0bc74060eaa5e6617d12149","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-3d0c-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_c0bc74060eaa5e6617d12149","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-3d0c-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_80b0ee5817e8e3633ea4d141","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_80b0ee5817e8e3633ea4d141","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_80b0ee5817e8e3633ea4d141","content_index":0,"logprobs":[],"delta":"I will look","output_index":0,"sequence_number":4}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_80b0ee5817e8e3633ea4d141","content_index":0,"logprobs":[],"delta":" up the wea","output_index":0,"sequence_number":5}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_80b0ee5817e8e3633ea4d141","content_index":0,"logprobs":[],"delta":"ther first.","output_index":0,"sequence_number":6}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_80b0ee5817e8e3633ea4d141","content_index":0,"logprobs":[],"text":"I will look up the weather first.","output_index":0,"sequence_number":7}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_80b0ee5817e8e3633ea4d141","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I will look up the weather first."},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_80b0ee5817e8e3633ea4d141","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I will look up the weather first."}]},"output_index":0,"sequence_number":9}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_4716b0948088e24d101f4e51","type":"function_call","call_id":"call_46aa79aed8eacac3dd5a0c22","name":"get_weather","arguments":"","status":"in_progress"},"output_index":1,"sequence_number":10}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_4716b0948088e24d101f4e51","delta":"{\"city","output_index":1,"sequence_number":11}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_4716b0948088e24d101f4e51","delta":"\": \"Po","output_index":1,"sequence_number":12}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_4716b0948088e24d101f4e51","delta":"rto\"}","output_index":1,"sequence_number":13}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_4716b0948088e24d101f4e51","arguments":"{\"city\": \"Porto\"}","output_index":1,"sequence_number":14}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_4716b0948088e24d101f4e51","type":"function_call","call_id":"call_46aa79aed8eacac3dd5a0c22","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"completed"},"output_index":1,"sequence_number":15}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_c0bc74060eaa5e6617d12149","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-3d0c-2024-08-06","output":[{"id":"msg_80b0ee5817e8e3633ea4d141","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I will look up the weather first."}]},{"id":"fc_4716b0948088e24d101f4e51","type":"function_call","call_id":"call_46aa79aed8eacac3dd5a0c22","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":14,"total_tokens":35,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":16}

    chunks: [352, 360, 233, 248, 211, 211, 211, 230, 279, 325, 285, 199, 200, 198, 215, 302, 903]
version: 1
