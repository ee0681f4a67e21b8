# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/after-reasoning
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/max_completion_tokens_matrix/responses_surface_streaming_cap.yaml
  why: The reasoning ended, and the budget ran out in the answer. One finished part does not finish the reply.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  universal: true
  model: gpt-4o-c25b
  max_tokens: 473
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c25b","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":473,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_4e11b30521a3df97d9adbb61","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-c25b-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":473,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_4e11b30521a3df97d9adbb61","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-c25b-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":473,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_b4417e62228af203505da452","type":"reasoning","summary":[],"content":[],"encrypted_content":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},"output_index":0,"sequence_number":2}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","item_id":"rs_b4417e62228af203505da452","summary_index":0,"part":{"type":"summary_text","text":""},"output_index":0,"sequence_number":3}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b4417e62228af203505da452","summary_index":0,"delta":"The question is about","output_index":0,"sequence_number":4,"obfuscation":"f0ba735ecdfd"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b4417e62228af203505da452","summary_index":0,"delta":" a harbour, so one pl","output_index":0,"sequence_number":5,"obfuscation":"a704b6ce24cf"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_b4417e62228af203505da452","summary_index":0,"delta":"ain sentence will do.","output_index":0,"sequence_number":6,"obfuscation":"b18e4d277c9a"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_b4417e62228af203505da452","summary_index":0,"text":"The question is about a harbour, so one plain sentence will do.","output_index":0,"sequence_number":7}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_b4417e62228af203505da452","summary_index":0,"part":{"type":"summary_text","text":"The question is about a harbour, so one plain sentence will do."},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_b4417e62228af203505da452","type":"reasoning","summary":[{"type":"summary_text","text":"The question is about a harbour, so one plain sentence will do."}],"content":[],"encrypted_content":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},"output_index":0,"sequence_number":9}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_0d3a5d78de0fd66fa3504aea","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":1,"sequence_number":10}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_0d3a5d78de0fd66fa3504aea","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":1,"sequence_number":11}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_0d3a5d78de0fd66fa3504aea","content_index":0,"logprobs":[],"delta":"The harbour lies b","output_index":1,"sequence_number":12,"obfuscation":"9de250e6631c"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_0d3a5d78de0fd66fa3504aea","content_index":0,"logprobs":[],"delta":"elow the old town,","output_index":1,"sequence_number":13,"obfuscation":"ebb92daaaccb"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_0d3a5d78de0fd66fa3504aea","content_index":0,"logprobs":[],"delta":" where the first","output_index":1,"sequence_number":14,"obfuscation":"3acf65017b2c"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_0d3a5d78de0fd66fa3504aea","content_index":0,"logprobs":[],"text":"The harbour lies below the old town, where the first","output_index":1,"sequence_number":15}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_0d3a5d78de0fd66fa3504aea","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"},"output_index":1,"sequence_number":16}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_0d3a5d78de0fd66fa3504aea","type":"message","status":"incomplete","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"}]},"output_index":1,"sequence_number":17}

        event: response.incomplete
        data: {"type":"response.incomplete","response":{"id":"resp_4e11b30521a3df97d9adbb61","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"model":"gpt-4o-c25b-2024-08-06","output":[{"id":"rs_b4417e62228af203505da452","type":"reasoning","summary":[{"type":"summary_text","text":"The question is about a harbour, so one plain sentence will do."}],"content":[],"encrypted_content":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},{"id":"msg_0d3a5d78de0fd66fa3504aea","type":"message","status":"incomplete","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":74,"output_tokens":473,"total_tokens":547,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":473,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":18}

    chunks: [1111, 1119, 264, 237, 257, 257, 257, 267, 298, 358, 234, 249, 248, 248, 246, 250, 299, 346, 1773]
version: 1
