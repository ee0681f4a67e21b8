# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/split-character
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: The network splits events inside UTF-8 characters. Decoding each chunk by itself damages text and arguments.
  expected: [ok]
  provider_reasons: [completed]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  tool_calls:
  - name: write_file
    arguments:
      path: porto.txt
      content: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  needs: [tools]
  model: gpt-4o-1831
  max_tokens: 499
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1831","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":499,"stream":true,"tools":[{"type":"function","name":"write_file","description":"Write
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
        data: {"type":"response.created","response":{"id":"resp_b8efb47e5860af9719f8c88c","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-1831-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_b8efb47e5860af9719f8c88c","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-1831-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_ba9bd189939aada1e057b452","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_ba9bd189939aada1e057b452","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ba9bd189939aada1e057b452","content_index":0,"logprobs":[],"delta":"O porto é calm","output_index":0,"sequence_number":4}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ba9bd189939aada1e057b452","content_index":0,"logprobs":[],"delta":"o, 港は静かです, и л","output_index":0,"sequence_number":5}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ba9bd189939aada1e057b452","content_index":0,"logprobs":[],"delta":"одки дома ⛵🌊.","output_index":0,"sequence_number":6}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_ba9bd189939aada1e057b452","content_index":0,"logprobs":[],"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊.","output_index":0,"sequence_number":7}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_ba9bd189939aada1e057b452","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊."},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_ba9bd189939aada1e057b452","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊."}]},"output_index":0,"sequence_number":9}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_0d2c4ff306463df6320ec4c5","type":"function_call","call_id":"call_20b428164d3ecd0010095411","name":"write_file","arguments":"","status":"in_progress"},"output_index":1,"sequence_number":10}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_0d2c4ff306463df6320ec4c5","delta":"{\"path\": \"porto.txt\", \"con","output_index":1,"sequence_number":11}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_0d2c4ff306463df6320ec4c5","delta":"tent\": \"O porto é calmo, 港","output_index":1,"sequence_number":12}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_0d2c4ff306463df6320ec4c5","delta":"は静かです, и лодки дома ⛵🌊.\"}","output_index":1,"sequence_number":13}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_0d2c4ff306463df6320ec4c5","arguments":"{\"path\": \"porto.txt\", \"content\": \"O porto é calmo, 港は静かです, и лодки дома ⛵🌊.\"}","output_index":1,"sequence_number":14}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_0d2c4ff306463df6320ec4c5","type":"function_call","call_id":"call_20b428164d3ecd0010095411","name":"write_file","arguments":"{\"path\": \"porto.txt\", \"content\": \"O porto é calmo, 港は静かです, и лодки дома ⛵🌊.\"}","status":"completed"},"output_index":1,"sequence_number":15}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_b8efb47e5860af9719f8c88c","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-1831-2024-08-06","output":[{"id":"msg_ba9bd189939aada1e057b452","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊."}]},{"id":"fc_0d2c4ff306463df6320ec4c5","type":"function_call","call_id":"call_20b428164d3ecd0010095411","name":"write_file","arguments":"{\"path\": \"porto.txt\", \"content\": \"O porto é calmo, 港は静かです, и лодки дома ⛵🌊.\"}","status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":14,"total_tokens":35,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":16}

    chunks: [352, 360, 233, 248, 215, 163, 3, 3, 3, 3, 3, 50, 178, 3, 45, 175, 3, 3, 3, 3, 3, 28, 3, 45, 223, 3, 3, 3, 3,
      3, 28, 3, 46, 267, 3, 3, 3, 3, 3, 28, 3, 48, 284, 223, 179, 44, 151, 3, 3, 3, 3, 28, 3, 49, 212, 3, 3, 3, 3, 3, 28,
      3, 49, 276, 3, 3, 3, 3, 3, 28, 3, 71, 442, 3, 3, 3, 3, 3, 28, 3, 203, 3, 3, 3, 3, 3, 28, 3, 293]
version: 1
