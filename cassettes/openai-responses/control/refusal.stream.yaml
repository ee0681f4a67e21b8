# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/refusal
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/refusal_matrix/responses_streaming_refusal_delta_surfaces.yaml
  why: The model declined, in a `refusal` part of a completed response. Return its words or raise; never drop them.
  expected: [ok, incomplete]
  provider_reasons: [completed]
  text: I will not describe that harbour.
  only_if_asked: schema
  universal: true
  model: gpt-4o-6c2d
  max_tokens: 809
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-6c2d","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":809,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_51086679f80e292c6db0d86d","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-6c2d-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":809,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_51086679f80e292c6db0d86d","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-6c2d-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":809,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_68729ee248482146602af0b3","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_68729ee248482146602af0b3","content_index":0,"part":{"type":"refusal","refusal":""},"output_index":0,"sequence_number":3}

        event: response.refusal.delta
        data: {"type":"response.refusal.delta","item_id":"msg_68729ee248482146602af0b3","content_index":0,"delta":"I will not ","output_index":0,"sequence_number":4,"obfuscation":"1ab425da05bc"}

        event: response.refusal.delta
        data: {"type":"response.refusal.delta","item_id":"msg_68729ee248482146602af0b3","content_index":0,"delta":"describe th","output_index":0,"sequence_number":5,"obfuscation":"de0154dfd442"}

        event: response.refusal.delta
        data: {"type":"response.refusal.delta","item_id":"msg_68729ee248482146602af0b3","content_index":0,"delta":"at harbour.","output_index":0,"sequence_number":6,"obfuscation":"19b33066ddb6"}

        event: response.refusal.done
        data: {"type":"response.refusal.done","item_id":"msg_68729ee248482146602af0b3","content_index":0,"refusal":"I will not describe that harbour.","output_index":0,"sequence_number":7}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_68729ee248482146602af0b3","content_index":0,"part":{"type":"refusal","refusal":"I will not describe that harbour."},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_68729ee248482146602af0b3","type":"message","status":"completed","role":"assistant","content":[{"type":"refusal","refusal":"I will not describe that harbour."}]},"output_index":0,"sequence_number":9}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_51086679f80e292c6db0d86d","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-6c2d-2024-08-06","output":[{"id":"msg_68729ee248482146602af0b3","type":"message","status":"completed","role":"assistant","content":[{"type":"refusal","refusal":"I will not describe that harbour."}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":82,"output_tokens":44,"total_tokens":126,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":1767225601,"max_output_tokens":809,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":10}

    chunks: [1111, 1119, 233, 216, 218, 218, 218, 211, 247, 293, 1460]
version: 1
