# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/code-in-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/responses_sessions/usage_accumulates_across_streaming_multi_turn.yaml
  why: White space inside an argument is part of the file that the tool writes.
  expected: [ok]
  provider_reasons: [completed]
  tool_calls:
  - name: write_file
    arguments:
      path: tide.py
      content: "    def tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"
  universal: true
  needs: [tools]
  model: gpt-4o-bc11
  max_tokens: 129
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-bc11","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":129,"stream":true,"tools":[{"type":"function","name":"write_file","description":"Write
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
        data: {"type":"response.created","response":{"id":"resp_f6877e7da6ef61a647bda8ce","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-bc11-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":129,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_f6877e7da6ef61a647bda8ce","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-bc11-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":129,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_ad5fece7c1047d1d8e3cf7b2","type":"function_call","call_id":"call_07d78f2026d16799bfdae294","name":"write_file","arguments":"","status":"in_progress"},"output_index":0,"sequence_number":2}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ad5fece7c1047d1d8e3cf7b2","delta":"{\"path\": \"tide.py\", \"content\": \"    def tide","output_index":0,"sequence_number":3,"obfuscation":"f48453ec7855"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ad5fece7c1047d1d8e3cf7b2","delta":"(hour):\\n        if hour < 6:\\n\\t\\treturn  \\","output_index":0,"sequence_number":4,"obfuscation":"d0cb29a4be6c"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_ad5fece7c1047d1d8e3cf7b2","delta":"\"low\\\"  \\n\\n\\n        return \\\"high\\\"\\n\\n\"}","output_index":0,"sequence_number":5,"obfuscation":"cdc7cc91e0c5"}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_ad5fece7c1047d1d8e3cf7b2","arguments":"{\"path\": \"tide.py\", \"content\": \"    def tide(hour):\\n        if hour < 6:\\n\\t\\treturn  \\\"low\\\"  \\n\\n\\n        return \\\"high\\\"\\n\\n\"}","output_index":0,"sequence_number":6}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_ad5fece7c1047d1d8e3cf7b2","type":"function_call","call_id":"call_07d78f2026d16799bfdae294","name":"write_file","arguments":"{\"path\": \"tide.py\", \"content\": \"    def tide(hour):\\n        if hour < 6:\\n\\t\\treturn  \\\"low\\\"  \\n\\n\\n        return \\\"high\\\"\\n\\n\"}","status":"completed"},"output_index":0,"sequence_number":7}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_f6877e7da6ef61a647bda8ce","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-bc11-2024-08-06","output":[{"id":"fc_ad5fece7c1047d1d8e3cf7b2","type":"function_call","call_id":"call_07d78f2026d16799bfdae294","name":"write_file","arguments":"{\"path\": \"tide.py\", \"content\": \"    def tide(hour):\\n        if hour < 6:\\n\\t\\treturn  \\\"low\\\"  \\n\\n\\n        return \\\"high\\\"\\n\\n\"}","status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":58,"output_tokens":30,"total_tokens":88,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":1767225601,"max_output_tokens":129,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":8}

    chunks: [1111, 1119, 283, 271, 269, 276, 349, 435, 1600]
version: 1
