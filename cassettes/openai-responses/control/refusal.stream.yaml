# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/refusal
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: constructed
  source: openai/types/responses/response.py
  why: The model declined, in a `refusal` part of a completed response. Return its words or raise; never drop them.
  expected: [ok, incomplete]
  provider_reasons: [completed]
  text: I will not describe that harbour.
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
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_60b8000306190771f14c0a27","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-6c2d-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_60b8000306190771f14c0a27","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-6c2d-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_c00556d02306308977c4a86c","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_c00556d02306308977c4a86c","content_index":0,"part":{"type":"refusal","refusal":""},"output_index":0,"sequence_number":3}

        event: response.refusal.delta
        data: {"type":"response.refusal.delta","item_id":"msg_c00556d02306308977c4a86c","content_index":0,"delta":"I will not ","output_index":0,"sequence_number":4}

        event: response.refusal.delta
        data: {"type":"response.refusal.delta","item_id":"msg_c00556d02306308977c4a86c","content_index":0,"delta":"describe th","output_index":0,"sequence_number":5}

        event: response.refusal.delta
        data: {"type":"response.refusal.delta","item_id":"msg_c00556d02306308977c4a86c","content_index":0,"delta":"at harbour.","output_index":0,"sequence_number":6}

        event: response.refusal.done
        data: {"type":"response.refusal.done","item_id":"msg_c00556d02306308977c4a86c","content_index":0,"refusal":"I will not describe that harbour.","output_index":0,"sequence_number":7}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_c00556d02306308977c4a86c","content_index":0,"part":{"type":"refusal","refusal":"I will not describe that harbour."},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_c00556d02306308977c4a86c","type":"message","status":"completed","role":"assistant","content":[{"type":"refusal","refusal":"I will not describe that harbour."}]},"output_index":0,"sequence_number":9}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_60b8000306190771f14c0a27","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-6c2d-2024-08-06","output":[{"id":"msg_c00556d02306308977c4a86c","type":"message","status":"completed","role":"assistant","content":[{"type":"refusal","refusal":"I will not describe that harbour."}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":14,"total_tokens":35,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":10}

    chunks: [352, 360, 233, 216, 189, 189, 189, 211, 247, 293, 691]
version: 1
