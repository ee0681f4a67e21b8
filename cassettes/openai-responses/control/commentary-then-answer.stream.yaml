# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/commentary-then-answer
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: https://github.com/langchain4j/langchain4j/pull/6403; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/openai/max_completion_tokens_matrix/responses_surface_streaming_cap.yaml
  why: Commentary and the final answer are two messages. Return the answer, alone or set apart from the commentary.
  expected: [ok]
  provider_reasons: [completed]
  text: The harbour is calm, and the fishing boats are coming in.
  preamble: I will think about the water first.
  universal: true
  model: gpt-4o-391b
  max_tokens: 217
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-391b","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":217,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_2f027b89538260d6b381fcbf","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-391b-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":217,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_2f027b89538260d6b381fcbf","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-391b-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null,"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":null,"max_output_tokens":217,"service_tier":"auto","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_09df48fd2d0f712a287dc9fb4","type":"message","status":"in_progress","role":"assistant","content":[],"phase":"commentary"},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_09df48fd2d0f712a287dc9fb4","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_09df48fd2d0f712a287dc9fb4","content_index":0,"logprobs":[],"delta":"I will think","output_index":0,"sequence_number":4,"obfuscation":"ec72d90ddddd"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_09df48fd2d0f712a287dc9fb4","content_index":0,"logprobs":[],"delta":" about the w","output_index":0,"sequence_number":5,"obfuscation":"ec72d90ddddd"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_09df48fd2d0f712a287dc9fb4","content_index":0,"logprobs":[],"delta":"ater first.","output_index":0,"sequence_number":6,"obfuscation":"ec72d90ddddd"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_09df48fd2d0f712a287dc9fb4","content_index":0,"logprobs":[],"text":"I will think about the water first.","output_index":0,"sequence_number":7}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_09df48fd2d0f712a287dc9fb4","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I will think about the water first."},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_09df48fd2d0f712a287dc9fb4","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I will think about the water first."}],"phase":"commentary"},"output_index":0,"sequence_number":9}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_9df48fd2d0f712a287dc9fb4","type":"message","status":"in_progress","role":"assistant","content":[],"phase":"final_answer"},"output_index":1,"sequence_number":10}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_9df48fd2d0f712a287dc9fb4","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":1,"sequence_number":11}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_9df48fd2d0f712a287dc9fb4","content_index":0,"logprobs":[],"delta":"The harbour is calm","output_index":1,"sequence_number":12,"obfuscation":"ec72d90ddddd"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_9df48fd2d0f712a287dc9fb4","content_index":0,"logprobs":[],"delta":", and the fishing b","output_index":1,"sequence_number":13,"obfuscation":"8941fdb24a28"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_9df48fd2d0f712a287dc9fb4","content_index":0,"logprobs":[],"delta":"oats are coming in.","output_index":1,"sequence_number":14,"obfuscation":"d39db3981556"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_9df48fd2d0f712a287dc9fb4","content_index":0,"logprobs":[],"text":"The harbour is calm, and the fishing boats are coming in.","output_index":1,"sequence_number":15}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_9df48fd2d0f712a287dc9fb4","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour is calm, and the fishing boats are coming in."},"output_index":1,"sequence_number":16}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_9df48fd2d0f712a287dc9fb4","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour is calm, and the fishing boats are coming in."}],"phase":"final_answer"},"output_index":1,"sequence_number":17}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_2f027b89538260d6b381fcbf","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-391b-2024-08-06","output":[{"id":"msg_09df48fd2d0f712a287dc9fb4","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I will think about the water first."}],"phase":"commentary"},{"id":"msg_9df48fd2d0f712a287dc9fb4","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour is calm, and the fishing boats are coming in."}],"phase":"final_answer"}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":64,"output_tokens":44,"total_tokens":108,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}},"instructions":null,"max_tool_calls":null,"moderation":null,"previous_response_id":null,"prompt_cache_key":null,"safety_identifier":null,"user":null,"frequency_penalty":0.0,"presence_penalty":0.0,"metadata":{},"prompt_cache_retention":"in_memory","reasoning":{"context":null,"effort":null,"summary":null},"store":true,"temperature":1.0,"top_logprobs":0,"top_p":1.0,"truncation":"disabled","tool_usage":{"image_gen":{"input_tokens":0,"input_tokens_details":{"image_tokens":0,"text_tokens":0},"output_tokens":0,"output_tokens_details":{"image_tokens":0,"text_tokens":0},"total_tokens":0},"web_search":{"num_requests":0}},"background":false,"completed_at":1767225601,"max_output_tokens":217,"service_tier":"default","text":{"format":{"type":"text"},"verbosity":"medium"}},"sequence_number":18}

    chunks: [1111, 1119, 255, 249, 242, 242, 241, 233, 282, 349, 257, 249, 249, 249, 249, 255, 304, 373, 1767]
version: 1
