# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/text-and-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The text is whole, and the budget ran out among the calls that it announces. The text alone is no answer.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  universal: true
  needs: [tools]
  model: gpt-4o-cea5
  max_tokens: 169
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-cea5","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":169,"stream":true,"tools":[{"type":"function","name":"write_file","description":"Write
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
        data: {"type":"response.created","response":{"id":"resp_eb6de3dbe29642be2915093d","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-cea5-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_eb6de3dbe29642be2915093d","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-cea5-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_7d15d96b4bddb56f72907bcd","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_7d15d96b4bddb56f72907bcd","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_7d15d96b4bddb56f72907bcd","content_index":0,"logprobs":[],"delta":"I will look","output_index":0,"sequence_number":4}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_7d15d96b4bddb56f72907bcd","content_index":0,"logprobs":[],"delta":" up the wea","output_index":0,"sequence_number":5}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_7d15d96b4bddb56f72907bcd","content_index":0,"logprobs":[],"delta":"ther first.","output_index":0,"sequence_number":6}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_7d15d96b4bddb56f72907bcd","content_index":0,"logprobs":[],"text":"I will look up the weather first.","output_index":0,"sequence_number":7}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_7d15d96b4bddb56f72907bcd","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I will look up the weather first."},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_7d15d96b4bddb56f72907bcd","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I will look up the weather first."}]},"output_index":0,"sequence_number":9}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_0966a61cda8f443f06b091af","type":"function_call","call_id":"call_38faaae69a983fc70669ecd6","name":"write_file","arguments":"","status":"in_progress"},"output_index":1,"sequence_number":10}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_0966a61cda8f443f06b091af","delta":"{\"path\": \"harbour","output_index":1,"sequence_number":11}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_0966a61cda8f443f06b091af","delta":".txt\", \"content\":","output_index":1,"sequence_number":12}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_0966a61cda8f443f06b091af","delta":" \"The harbour is","output_index":1,"sequence_number":13}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_0966a61cda8f443f06b091af","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is","output_index":1,"sequence_number":14}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_0966a61cda8f443f06b091af","type":"function_call","call_id":"call_38faaae69a983fc70669ecd6","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is","status":"incomplete"},"output_index":1,"sequence_number":15}

        event: response.incomplete
        data: {"type":"response.incomplete","response":{"id":"resp_eb6de3dbe29642be2915093d","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"model":"gpt-4o-cea5-2024-08-06","output":[{"id":"msg_7d15d96b4bddb56f72907bcd","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I will look up the weather first."}]},{"id":"fc_0966a61cda8f443f06b091af","type":"function_call","call_id":"call_38faaae69a983fc70669ecd6","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is","status":"incomplete"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":169,"total_tokens":190,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":16}

    chunks: [352, 360, 233, 248, 211, 211, 211, 230, 279, 325, 284, 212, 212, 209, 251, 338, 970]
version: 1
