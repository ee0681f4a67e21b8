# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/keep-alive
  protocol: openai-responses
  provider: proxy
  level: dialect
  provenance: constructed
  source: openai/_streaming.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/max_completion_tokens_matrix/responses_surface_streaming_cap.yaml
  why: A line that starts with a colon is a comment, which gateways send to keep a connection open.
  expected: [ok]
  provider_reasons: [completed]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-c485
  max_tokens: 719
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c485","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":719,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        : keep-alive

        event: response.created
        data: {"type":"response.created","response":{"id":"resp_b759c1556efa8c9b12d4474f","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-c485-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":719,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":0}

        : keep-alive

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_b759c1556efa8c9b12d4474f","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-c485-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":719,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":1}

        : keep-alive

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_c43ba105cf53736696cb84eb","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        : keep-alive

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_c43ba105cf53736696cb84eb","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        : keep-alive

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_c43ba105cf53736696cb84eb","content_index":0,"logprobs":[],"delta":"The harbour is calm","output_index":0,"sequence_number":4,"obfuscation":"45bffab32767"}

        : keep-alive

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_c43ba105cf53736696cb84eb","content_index":0,"logprobs":[],"delta":", and the fishing b","output_index":0,"sequence_number":5,"obfuscation":"5200b022d360"}

        : keep-alive

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_c43ba105cf53736696cb84eb","content_index":0,"logprobs":[],"delta":"oats are coming in.","output_index":0,"sequence_number":6,"obfuscation":"87c2a26325c9"}

        : keep-alive

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_c43ba105cf53736696cb84eb","content_index":0,"logprobs":[],"text":"The harbour is calm, and the fishing boats are coming in.","output_index":0,"sequence_number":7}

        : keep-alive

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_c43ba105cf53736696cb84eb","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour is calm, and the fishing boats are coming in."},"output_index":0,"sequence_number":8}

        : keep-alive

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_c43ba105cf53736696cb84eb","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour is calm, and the fishing boats are coming in."}]},"output_index":0,"sequence_number":9}

        : keep-alive

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_b759c1556efa8c9b12d4474f","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-c485-2024-08-06","output":[{"id":"msg_c43ba105cf53736696cb84eb","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour is calm, and the fishing boats are coming in."}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":74,"output_tokens":28,"total_tokens":102,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":1767225601,"max_output_tokens":719,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":10}

    chunks: [14, 1111, 14, 1119, 14, 233, 14, 248, 14, 248, 14, 248, 14, 248, 14, 254, 14, 303, 14, 349, 14, 1516]
version: 1
