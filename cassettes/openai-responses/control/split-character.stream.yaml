# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/split-character
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/max_completion_tokens_matrix/responses_surface_streaming_cap.yaml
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
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}},"strict":false},{"type":"function","name":"get_weather","description":"Get the weather
      in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city.","default":"Lisbon"}}},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_ac8aae9781015e1187d0576c","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-1831-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":499,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_ac8aae9781015e1187d0576c","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-1831-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":499,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_5f4de44cafc14c4d4e71cf1d","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_5f4de44cafc14c4d4e71cf1d","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_5f4de44cafc14c4d4e71cf1d","content_index":0,"logprobs":[],"delta":"O porto é calm","output_index":0,"sequence_number":4,"obfuscation":"5c07bc33b14d"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_5f4de44cafc14c4d4e71cf1d","content_index":0,"logprobs":[],"delta":"o, 港は静かです, и л","output_index":0,"sequence_number":5,"obfuscation":"6ecc707cdc36"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_5f4de44cafc14c4d4e71cf1d","content_index":0,"logprobs":[],"delta":"одки дома ⛵🌊.","output_index":0,"sequence_number":6,"obfuscation":"fffd60ad3ef3"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_5f4de44cafc14c4d4e71cf1d","content_index":0,"logprobs":[],"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊.","output_index":0,"sequence_number":7}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_5f4de44cafc14c4d4e71cf1d","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊."},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_5f4de44cafc14c4d4e71cf1d","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊."}]},"output_index":0,"sequence_number":9}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_7e1464159e4e818965eb0a84","type":"function_call","call_id":"call_c87221de804d8a40f996186f","name":"write_file","arguments":"","status":"in_progress"},"output_index":1,"sequence_number":10}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_7e1464159e4e818965eb0a84","delta":"{\"path\": \"porto.txt\", \"con","output_index":1,"sequence_number":11,"obfuscation":"ba08165e81c1"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_7e1464159e4e818965eb0a84","delta":"tent\": \"O porto é calmo, 港","output_index":1,"sequence_number":12,"obfuscation":"30269d6f106e"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_7e1464159e4e818965eb0a84","delta":"は静かです, и лодки дома ⛵🌊.\"}","output_index":1,"sequence_number":13,"obfuscation":"c9346cc4523e"}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_7e1464159e4e818965eb0a84","arguments":"{\"path\": \"porto.txt\", \"content\": \"O porto é calmo, 港は静かです, и лодки дома ⛵🌊.\"}","output_index":1,"sequence_number":14}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_7e1464159e4e818965eb0a84","type":"function_call","call_id":"call_c87221de804d8a40f996186f","name":"write_file","arguments":"{\"path\": \"porto.txt\", \"content\": \"O porto é calmo, 港は静かです, и лодки дома ⛵🌊.\"}","status":"completed"},"output_index":1,"sequence_number":15}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_ac8aae9781015e1187d0576c","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-1831-2024-08-06","output":[{"id":"msg_5f4de44cafc14c4d4e71cf1d","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊."}]},{"id":"fc_7e1464159e4e818965eb0a84","type":"function_call","call_id":"call_c87221de804d8a40f996186f","name":"write_file","arguments":"{\"path\": \"porto.txt\", \"content\": \"O porto é calmo, 港は静かです, и лодки дома ⛵🌊.\"}","status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":59,"output_tokens":30,"total_tokens":89,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":1767225601,"max_output_tokens":499,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":16}

    chunks: [1111, 1119, 233, 248, 244, 163, 3, 3, 3, 3, 3, 79, 178, 3, 74, 175, 3, 3, 3, 3, 3, 28, 3, 45, 223, 3, 3, 3, 3,
      3, 28, 3, 46, 267, 3, 3, 3, 3, 3, 28, 3, 48, 284, 252, 179, 73, 151, 3, 3, 3, 3, 28, 3, 78, 212, 3, 3, 3, 3, 3, 28,
      3, 49, 276, 3, 3, 3, 3, 3, 28, 3, 71, 442, 3, 3, 3, 3, 3, 28, 3, 203, 3, 3, 3, 3, 3, 28, 3, 1061]
version: 1
