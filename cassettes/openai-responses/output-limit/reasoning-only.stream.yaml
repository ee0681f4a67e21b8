# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/reasoning-only
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/max_completion_tokens_matrix/responses_surface_streaming_cap.yaml
  why: Reasoning took the whole budget and nothing visible came. Asking again with that budget ends the same way.
  expected: [output_limit]
  provider_reasons: [max_output_tokens]
  universal: true
  model: gpt-4o-88ea
  max_tokens: 868
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-88ea","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":868,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_8277fbc7d46b74670ab36e1c","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-88ea-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":868,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_8277fbc7d46b74670ab36e1c","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-88ea-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":868,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_d330aa1c90c124acb2d7caf1","type":"reasoning","summary":[],"content":[],"encrypted_content":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},"output_index":0,"sequence_number":2}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","item_id":"rs_d330aa1c90c124acb2d7caf1","summary_index":0,"part":{"type":"summary_text","text":""},"output_index":0,"sequence_number":3}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d330aa1c90c124acb2d7caf1","summary_index":0,"delta":"The question is about","output_index":0,"sequence_number":4,"obfuscation":"c30e9be64e5a"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d330aa1c90c124acb2d7caf1","summary_index":0,"delta":" a harbour, so I shou","output_index":0,"sequence_number":5,"obfuscation":"9f01a64150b4"}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_d330aa1c90c124acb2d7caf1","summary_index":0,"delta":"ld first decide which","output_index":0,"sequence_number":6,"obfuscation":"e017ae74c409"}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_d330aa1c90c124acb2d7caf1","summary_index":0,"text":"The question is about a harbour, so I should first decide which","output_index":0,"sequence_number":7}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_d330aa1c90c124acb2d7caf1","summary_index":0,"part":{"type":"summary_text","text":"The question is about a harbour, so I should first decide which"},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_d330aa1c90c124acb2d7caf1","type":"reasoning","summary":[{"type":"summary_text","text":"The question is about a harbour, so I should first decide which"}],"content":[],"encrypted_content":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="},"output_index":0,"sequence_number":9}

        event: response.incomplete
        data: {"type":"response.incomplete","response":{"id":"resp_8277fbc7d46b74670ab36e1c","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"model":"gpt-4o-88ea-2024-08-06","output":[{"id":"rs_d330aa1c90c124acb2d7caf1","type":"reasoning","summary":[{"type":"summary_text","text":"The question is about a harbour, so I should first decide which"}],"content":[],"encrypted_content":"c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":59,"output_tokens":868,"total_tokens":927,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":868,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":10}

    chunks: [1111, 1119, 264, 237, 257, 257, 257, 267, 298, 358, 1549]
version: 1
