# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/no-space-after-colon
  protocol: openai-responses
  provider: proxy
  level: dialect
  provenance: constructed
  source: openai/_streaming.py
  why: The space after `data:` is optional in server-sent events, and some servers leave it out.
  expected: [ok]
  provider_reasons: [completed]
  text: The harbour is calm, and the fishing boats are coming in.
  model: gpt-4o-a0dd
  max_tokens: 826
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a0dd","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":826,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event:response.created
        data:{"type":"response.created","response":{"id":"resp_4e570953fc3aa7a51e90e3fe","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-a0dd-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event:response.in_progress
        data:{"type":"response.in_progress","response":{"id":"resp_4e570953fc3aa7a51e90e3fe","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-a0dd-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event:response.output_item.added
        data:{"type":"response.output_item.added","item":{"id":"msg_2bd1d96e8d8ad3e82b547bc9","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event:response.content_part.added
        data:{"type":"response.content_part.added","item_id":"msg_2bd1d96e8d8ad3e82b547bc9","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        event:response.output_text.delta
        data:{"type":"response.output_text.delta","item_id":"msg_2bd1d96e8d8ad3e82b547bc9","content_index":0,"logprobs":[],"delta":"The harbour is calm","output_index":0,"sequence_number":4}

        event:response.output_text.delta
        data:{"type":"response.output_text.delta","item_id":"msg_2bd1d96e8d8ad3e82b547bc9","content_index":0,"logprobs":[],"delta":", and the fishing b","output_index":0,"sequence_number":5}

        event:response.output_text.delta
        data:{"type":"response.output_text.delta","item_id":"msg_2bd1d96e8d8ad3e82b547bc9","content_index":0,"logprobs":[],"delta":"oats are coming in.","output_index":0,"sequence_number":6}

        event:response.output_text.done
        data:{"type":"response.output_text.done","item_id":"msg_2bd1d96e8d8ad3e82b547bc9","content_index":0,"logprobs":[],"text":"The harbour is calm, and the fishing boats are coming in.","output_index":0,"sequence_number":7}

        event:response.content_part.done
        data:{"type":"response.content_part.done","item_id":"msg_2bd1d96e8d8ad3e82b547bc9","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour is calm, and the fishing boats are coming in."},"output_index":0,"sequence_number":8}

        event:response.output_item.done
        data:{"type":"response.output_item.done","item":{"id":"msg_2bd1d96e8d8ad3e82b547bc9","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour is calm, and the fishing boats are coming in."}]},"output_index":0,"sequence_number":9}

        event:response.completed
        data:{"type":"response.completed","response":{"id":"resp_4e570953fc3aa7a51e90e3fe","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-a0dd-2024-08-06","output":[{"id":"msg_2bd1d96e8d8ad3e82b547bc9","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour is calm, and the fishing boats are coming in."}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":14,"total_tokens":35,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":10}

    chunks: [350, 358, 231, 246, 217, 217, 217, 252, 301, 347, 745]
version: 1
