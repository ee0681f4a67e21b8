# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/commentary-then-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/pydantic/pydantic-ai/blob/4fda38988f2939fa6ea9cdefcf120693e10ef491/tests/models/cassettes/test_openai_responses/test_openai_responses_phase_streamed_on_part_start.yaml
  why: A message whose `phase` is `commentary` stands between the reasoning and a call. Its text is kept.
  expected: [ok]
  provider_reasons: [completed]
  text: I will look up the weather first.
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-30aa
  max_tokens: 209
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-30aa","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":209,"stream":true,"tools":[{"type":"function","name":"get_weather","description":"Get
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
        data: {"type":"response.created","response":{"id":"resp_bbfa74b072ae5933d2f2a162","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-30aa-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":209,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_bbfa74b072ae5933d2f2a162","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-30aa-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":209,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_10451f8ce01ec95eefe4459d","type":"reasoning","summary":[],"content":[],"encrypted_content":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},"output_index":0,"sequence_number":2}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_10451f8ce01ec95eefe4459d","type":"reasoning","summary":[],"content":[],"encrypted_content":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},"output_index":0,"sequence_number":3}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_beb90288ba60fe4e6704924b","type":"message","status":"in_progress","role":"assistant","content":[],"phase":"commentary"},"output_index":1,"sequence_number":4}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_beb90288ba60fe4e6704924b","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":1,"sequence_number":5}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_beb90288ba60fe4e6704924b","content_index":0,"logprobs":[],"delta":"I will look","output_index":1,"sequence_number":6,"obfuscation":"63d5e5497d5e"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_beb90288ba60fe4e6704924b","content_index":0,"logprobs":[],"delta":" up the wea","output_index":1,"sequence_number":7,"obfuscation":"06b2a3a9191b"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_beb90288ba60fe4e6704924b","content_index":0,"logprobs":[],"delta":"ther first.","output_index":1,"sequence_number":8,"obfuscation":"6dcdbdd6233d"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_beb90288ba60fe4e6704924b","content_index":0,"logprobs":[],"text":"I will look up the weather first.","output_index":1,"sequence_number":9}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_beb90288ba60fe4e6704924b","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I will look up the weather first."},"output_index":1,"sequence_number":10}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_beb90288ba60fe4e6704924b","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I will look up the weather first."}],"phase":"commentary"},"output_index":1,"sequence_number":11}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"fc_9739cb459caf078286cca8cc","type":"function_call","call_id":"call_c5b75f75da96ff6cad72ffb4","name":"get_weather","arguments":"","status":"in_progress"},"output_index":2,"sequence_number":12}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9739cb459caf078286cca8cc","delta":"{\"city","output_index":2,"sequence_number":13,"obfuscation":"ff298c0f368e"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9739cb459caf078286cca8cc","delta":"\": \"Po","output_index":2,"sequence_number":14,"obfuscation":"d5dc0263e603"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","item_id":"fc_9739cb459caf078286cca8cc","delta":"rto\"}","output_index":2,"sequence_number":15,"obfuscation":"c9d79a9e944c"}

        event: response.function_call_arguments.done
        data: {"type":"response.function_call_arguments.done","item_id":"fc_9739cb459caf078286cca8cc","arguments":"{\"city\": \"Porto\"}","output_index":2,"sequence_number":16}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"fc_9739cb459caf078286cca8cc","type":"function_call","call_id":"call_c5b75f75da96ff6cad72ffb4","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"completed"},"output_index":2,"sequence_number":17}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_bbfa74b072ae5933d2f2a162","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-30aa-2024-08-06","output":[{"id":"rs_10451f8ce01ec95eefe4459d","type":"reasoning","summary":[],"content":[],"encrypted_content":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},{"id":"msg_beb90288ba60fe4e6704924b","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I will look up the weather first."}],"phase":"commentary"},{"id":"fc_9739cb459caf078286cca8cc","type":"function_call","call_id":"call_c5b75f75da96ff6cad72ffb4","name":"get_weather","arguments":"{\"city\": \"Porto\"}","status":"completed"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":56,"output_tokens":36,"total_tokens":92,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":1767225601,"max_output_tokens":209,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":18}

    chunks: [1111, 1119, 264, 262, 254, 248, 240, 240, 240, 230, 280, 347, 285, 228, 229, 227, 215, 302, 1833]
version: 1
