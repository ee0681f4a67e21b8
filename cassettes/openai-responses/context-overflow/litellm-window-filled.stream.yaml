# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/context-overflow/litellm-window-filled
  protocol: openai-responses
  provider: litellm
  level: disputed
  provenance: constructed
  source: https://github.com/NousResearch/hermes-agent/issues/106120 (the counts; the envelope is a stand-in), docs/servers.md
    (the reason)
  why: The reason is the budget's, but little of that was spent, and input and output add up to the window. A larger budget
    cannot help, and a shorter history can.
  expected: [context_overflow, incomplete]
  provider_reasons: [max_output_tokens]
  model: gpt-4o-8bd9
  max_tokens: 657
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8bd9","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":657,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_8a86f5cde52658258c1485e5","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-8bd9-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_8a86f5cde52658258c1485e5","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-8bd9-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_c4609f587fb83f5068cf8b62","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_c4609f587fb83f5068cf8b62","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_c4609f587fb83f5068cf8b62","content_index":0,"logprobs":[],"delta":"The harbour lies b","output_index":0,"sequence_number":4}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_c4609f587fb83f5068cf8b62","content_index":0,"logprobs":[],"delta":"elow the old town,","output_index":0,"sequence_number":5}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_c4609f587fb83f5068cf8b62","content_index":0,"logprobs":[],"delta":" where the first","output_index":0,"sequence_number":6}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_c4609f587fb83f5068cf8b62","content_index":0,"logprobs":[],"text":"The harbour lies below the old town, where the first","output_index":0,"sequence_number":7}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_c4609f587fb83f5068cf8b62","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_c4609f587fb83f5068cf8b62","type":"message","status":"incomplete","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"}]},"output_index":0,"sequence_number":9}

        event: response.incomplete
        data: {"type":"response.incomplete","response":{"id":"resp_8a86f5cde52658258c1485e5","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"model":"gpt-4o-8bd9-2024-08-06","output":[{"id":"msg_c4609f587fb83f5068cf8b62","type":"message","status":"incomplete","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":127957,"output_tokens":43,"total_tokens":128000,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":10}

    chunks: [352, 360, 233, 248, 218, 218, 216, 249, 298, 345, 780]
version: 1
