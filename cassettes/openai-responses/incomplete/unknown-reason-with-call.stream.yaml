# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/unknown-reason-with-call
  protocol: openai-responses
  provider: openai
  level: hypothetical
  provenance: constructed
  source: openai/types/responses/response.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/max_completion_tokens_matrix/responses_surface_streaming_cap.yaml
  why: A whole call does not make a reply finished. With a reason that the client does not know, it must not run.
  expected: [incomplete]
  provider_reasons: [capacity_reclaimed]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: gpt-4o-174a
  max_tokens: 417
  deviation: The reason is made up, to stand for the next one that the provider adds.
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-174a","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":417,"stream":true,"tools":[{"type":"function","name":"write_file","description":"Write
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
        data: {"type":"response.created","response":{"id":"resp_06ee004c69984da654a9d461","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-174a-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":417,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_06ee004c69984da654a9d461","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-174a-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":417,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_d33e1c8c76669181dea7cea0","type":"function_call","call_id":"call_99af2f4e123e1b6f4f2a947f","name":"write_file","arguments":"","status":"in_progress"},"output_index":0,"sequence_number":2}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_d33e1c8c76669181dea7cea0","delta":"{\"path\": \"harbour.tx","output_index":0,"sequence_number":3,"obfuscation":"b14cb310f34d"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_d33e1c8c76669181dea7cea0","delta":"t\", \"content\": \"The ","output_index":0,"sequence_number":4,"obfuscation":"9aac470171c5"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_d33e1c8c76669181dea7cea0","delta":"harbour is calm.\"}","output_index":0,"sequence_number":5,"obfuscation":"b1aeeca1d6ab"}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_d33e1c8c76669181dea7cea0","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}","output_index":0,"sequence_number":6}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_d33e1c8c76669181dea7cea0","type":"function_call","call_id":"call_99af2f4e123e1b6f4f2a947f","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}","status":"incomplete"},"output_index":0,"sequence_number":7}

        event: response.incomplete
        data: {"type":"response.incomplete","response":{"id":"resp_06ee004c69984da654a9d461","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"capacity_reclaimed"},"model":"gpt-4o-174a-2024-08-06","output":[{"id":"fc_d33e1c8c76669181dea7cea0","type":"function_call","call_id":"call_99af2f4e123e1b6f4f2a947f","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is calm.\"}","status":"incomplete"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":59,"output_tokens":22,"total_tokens":81,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":417,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":8}

    chunks: [1111, 1119, 283, 243, 244, 239, 259, 346, 1535]
version: 1
