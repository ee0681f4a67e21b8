# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/quoted-error
  protocol: openai-responses
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/max_completion_tokens_matrix/responses_surface_streaming_cap.yaml
  why: The model's own words quote an overflow error. An answer is never searched for errors.
  expected: [ok]
  provider_reasons: [completed]
  text: 'The harbour log says: context_length_exceeded, prompt is too long, this model''s maximum context length is 8192 tokens,
    too many images.'
  universal: true
  model: gpt-4o-6568
  max_tokens: 962
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-6568","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":962,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_fead3b759faae74edcc48e94","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-6568-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":962,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_fead3b759faae74edcc48e94","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-6568-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":962,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_2689aa6e6aad280abaa7a515","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_2689aa6e6aad280abaa7a515","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_2689aa6e6aad280abaa7a515","content_index":0,"logprobs":[],"delta":"The harbour log says: context_length_exceeded","output_index":0,"sequence_number":4,"obfuscation":"9b2d7fd61872"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_2689aa6e6aad280abaa7a515","content_index":0,"logprobs":[],"delta":", prompt is too long, this model's maximum co","output_index":0,"sequence_number":5,"obfuscation":"8a2e66076a7f"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_2689aa6e6aad280abaa7a515","content_index":0,"logprobs":[],"delta":"ntext length is 8192 tokens, too many images.","output_index":0,"sequence_number":6,"obfuscation":"521f3aa5d652"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_2689aa6e6aad280abaa7a515","content_index":0,"logprobs":[],"text":"The harbour log says: context_length_exceeded, prompt is too long, this model's maximum context length is 8192 tokens, too many images.","output_index":0,"sequence_number":7}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_2689aa6e6aad280abaa7a515","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour log says: context_length_exceeded, prompt is too long, this model's maximum context length is 8192 tokens, too many images."},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_2689aa6e6aad280abaa7a515","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour log says: context_length_exceeded, prompt is too long, this model's maximum context length is 8192 tokens, too many images."}]},"output_index":0,"sequence_number":9}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_fead3b759faae74edcc48e94","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-6568-2024-08-06","output":[{"id":"msg_2689aa6e6aad280abaa7a515","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour log says: context_length_exceeded, prompt is too long, this model's maximum context length is 8192 tokens, too many images."}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":71,"output_tokens":12,"total_tokens":83,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":1767225601,"max_output_tokens":962,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":10}

    chunks: [1111, 1119, 233, 248, 274, 274, 274, 332, 381, 427, 1593]
version: 1
