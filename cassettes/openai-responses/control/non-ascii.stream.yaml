# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/non-ascii
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: Text outside ASCII must come through unchanged.
  expected: [ok]
  provider_reasons: [completed]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  model: gpt-4o-ebed
  max_tokens: 454
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-ebed","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":454,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_798d7a3f47c70262f4ac6b1f","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-ebed-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_798d7a3f47c70262f4ac6b1f","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-ebed-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_3ac96ffb115cfca8de7ea542","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_3ac96ffb115cfca8de7ea542","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_3ac96ffb115cfca8de7ea542","content_index":0,"logprobs":[],"delta":"O porto é calm","output_index":0,"sequence_number":4}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_3ac96ffb115cfca8de7ea542","content_index":0,"logprobs":[],"delta":"o, 港は静かです, и л","output_index":0,"sequence_number":5}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_3ac96ffb115cfca8de7ea542","content_index":0,"logprobs":[],"delta":"одки дома ⛵🌊.","output_index":0,"sequence_number":6}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_3ac96ffb115cfca8de7ea542","content_index":0,"logprobs":[],"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊.","output_index":0,"sequence_number":7}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_3ac96ffb115cfca8de7ea542","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊."},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_3ac96ffb115cfca8de7ea542","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊."}]},"output_index":0,"sequence_number":9}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_798d7a3f47c70262f4ac6b1f","object":"response","created_at":1767225600,"status":"completed","error":null,"incomplete_details":null,"model":"gpt-4o-ebed-2024-08-06","output":[{"id":"msg_3ac96ffb115cfca8de7ea542","type":"message","status":"completed","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"O porto é calmo, 港は静かです, и лодки дома ⛵🌊."}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":14,"total_tokens":35,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":10}

    chunks: [352, 360, 233, 248, 215, 228, 226, 266, 315, 361, 759]
version: 1
