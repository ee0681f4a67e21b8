# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/incomplete/max-messages
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/max_completion_tokens_matrix/responses_surface_streaming_cap.yaml
  why: By its name a limit on messages. It is not the token budget, despite the `max`.
  expected: [incomplete]
  provider_reasons: [max_messages]
  universal: true
  model: gpt-4o-84b6
  max_tokens: 977
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-84b6","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":977,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_051f809fcb3bf42feecd99e7","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-84b6-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":977,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_051f809fcb3bf42feecd99e7","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-84b6-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":977,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_a7f8daea49348fc16f3fd671","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_a7f8daea49348fc16f3fd671","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_a7f8daea49348fc16f3fd671","content_index":0,"logprobs":[],"delta":"The harbour lies b","output_index":0,"sequence_number":4,"obfuscation":"cc451f9120f8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_a7f8daea49348fc16f3fd671","content_index":0,"logprobs":[],"delta":"elow the old town,","output_index":0,"sequence_number":5,"obfuscation":"876fcf6ac9e1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_a7f8daea49348fc16f3fd671","content_index":0,"logprobs":[],"delta":" where the first","output_index":0,"sequence_number":6,"obfuscation":"618eca3ff39b"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_a7f8daea49348fc16f3fd671","content_index":0,"logprobs":[],"text":"The harbour lies below the old town, where the first","output_index":0,"sequence_number":7}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_a7f8daea49348fc16f3fd671","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_a7f8daea49348fc16f3fd671","type":"message","status":"incomplete","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"}]},"output_index":0,"sequence_number":9}

        event: response.incomplete
        data: {"type":"response.incomplete","response":{"id":"resp_051f809fcb3bf42feecd99e7","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_messages"},"model":"gpt-4o-84b6-2024-08-06","output":[{"id":"msg_a7f8daea49348fc16f3fd671","type":"message","status":"incomplete","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":86,"output_tokens":27,"total_tokens":113,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":977,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":10}

    chunks: [1111, 1119, 233, 248, 247, 247, 245, 249, 298, 345, 1530]
version: 1
