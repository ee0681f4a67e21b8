# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/after-whole-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/max_completion_tokens_matrix/responses_surface_streaming_cap.yaml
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
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name
      of the city.","default":"Lisbon"}}},"strict":false},{"type":"function","name":"write_file","description":"Write text
      to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_cf66edf6119d87fa1cfadb0d","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-ea82-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":633,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_cf66edf6119d87fa1cfadb0d","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-ea82-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":633,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_0799e4cd64d4b793ed05c82c","type":"function_call","call_id":"call_396acaf5efd2a0ec3f219aa2","name":"get_weather","arguments":"","status":"in_progress"},"output_index":0,"sequence_number":2}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_0799e4cd64d4b793ed05c82c","delta":"{\"city","output_index":0,"sequence_number":3,"obfuscation":"3248bb4971b8"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_0799e4cd64d4b793ed05c82c","delta":"\": \"Po","output_index":0,"sequence_number":4,"obfuscation":"41e37ef4a9da"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_0799e4cd64d4b793ed05c82c","delta":"rto\"}","output_index":0,"sequence_number":5,"obfuscation":"11939299a950"}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_0799e4cd64d4b793ed05c82c","arguments":"{\"city\": \"Porto\"}","output_index":0,"sequence_number":6}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_0799e4cd64d4b793ed05c82c","type":"function_call","call_id":"call_396acaf5efd2a0ec3f219aa2","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"completed"},"output_index":0,"sequence_number":7}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_8e0c58f665d25017395d19dd","type":"function_call","call_id":"call_386a131145de8b8e277474a9","name":"write_file","arguments":"","status":"in_progress"},"output_index":1,"sequence_number":8}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8e0c58f665d25017395d19dd","delta":"{\"path\": \"harbour","output_index":1,"sequence_number":9,"obfuscation":"56982635db13"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8e0c58f665d25017395d19dd","delta":".txt\", \"content\":","output_index":1,"sequence_number":10,"obfuscation":"640a47b13a91"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_8e0c58f665d25017395d19dd","delta":" \"The harbour is","output_index":1,"sequence_number":11,"obfuscation":"9d0cdfa666a3"}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_8e0c58f665d25017395d19dd","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is","output_index":1,"sequence_number":12}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_8e0c58f665d25017395d19dd","type":"function_call","call_id":"call_386a131145de8b8e277474a9","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is","status":"incomplete"},"output_index":1,"sequence_number":13}

        event: response.incomplete
        data: {"type":"response.incomplete","response":{"id":"resp_cf66edf6119d87fa1cfadb0d","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"model":"gpt-4o-ea82-2024-08-06","output":[{"id":"fc_0799e4cd64d4b793ed05c82c","type":"function_call","call_id":"call_396acaf5efd2a0ec3f219aa2","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"completed"},{"id":"fc_8e0c58f665d25017395d19dd","type":"function_call","call_id":"call_386a131145de8b8e277474a9","name":"write_file","arguments":"{\"path\": \"harbour.txt\", \"content\": \"The harbour is","status":"incomplete"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":70,"output_tokens":633,"total_tokens":703,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":633,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":14}

    chunks: [1111, 1119, 284, 227, 228, 226, 214, 301, 283, 240, 241, 238, 251, 338, 1708]
version: 1
