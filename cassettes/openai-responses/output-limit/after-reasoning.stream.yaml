# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/after-reasoning
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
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
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_e586dc700d3b28ac39e4a37b","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-c25b-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_e586dc700d3b28ac39e4a37b","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-c25b-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_91ce4244f322179a219b4b4f","type":"reasoning","summary":[]},"output_index":0,"sequence_number":2}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","item_id":"rs_91ce4244f322179a219b4b4f","summary_index":0,"part":{"type":"summary_text","text":""},"output_index":0,"sequence_number":3}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_91ce4244f322179a219b4b4f","summary_index":0,"delta":"The question is about","output_index":0,"sequence_number":4}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_91ce4244f322179a219b4b4f","summary_index":0,"delta":" a harbour, so one pl","output_index":0,"sequence_number":5}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_91ce4244f322179a219b4b4f","summary_index":0,"delta":"ain sentence will do.","output_index":0,"sequence_number":6}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_91ce4244f322179a219b4b4f","summary_index":0,"text":"The question is about a harbour, so one plain sentence will do.","output_index":0,"sequence_number":7}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_91ce4244f322179a219b4b4f","summary_index":0,"part":{"type":"summary_text","text":"The question is about a harbour, so one plain sentence will do."},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_91ce4244f322179a219b4b4f","type":"reasoning","summary":[{"type":"summary_text","text":"The question is about a harbour, so one plain sentence will do."}]},"output_index":0,"sequence_number":9}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_2dd0a07826e36b1427b564b6","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":1,"sequence_number":10}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_2dd0a07826e36b1427b564b6","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":1,"sequence_number":11}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_2dd0a07826e36b1427b564b6","content_index":0,"logprobs":[],"delta":"The harbour lies b","output_index":1,"sequence_number":12}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_2dd0a07826e36b1427b564b6","content_index":0,"logprobs":[],"delta":"elow the old town,","output_index":1,"sequence_number":13}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_2dd0a07826e36b1427b564b6","content_index":0,"logprobs":[],"delta":" where the first","output_index":1,"sequence_number":14}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_2dd0a07826e36b1427b564b6","content_index":0,"logprobs":[],"text":"The harbour lies below the old town, where the first","output_index":1,"sequence_number":15}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_2dd0a07826e36b1427b564b6","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"},"output_index":1,"sequence_number":16}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"msg_2dd0a07826e36b1427b564b6","type":"message","status":"incomplete","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"}]},"output_index":1,"sequence_number":17}

        event: response.incomplete
        data: {"type":"response.incomplete","response":{"id":"resp_e586dc700d3b28ac39e4a37b","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"model":"gpt-4o-c25b-2024-08-06","output":[{"id":"rs_91ce4244f322179a219b4b4f","type":"reasoning","summary":[{"type":"summary_text","text":"The question is about a harbour, so one plain sentence will do."}]},{"id":"msg_2dd0a07826e36b1427b564b6","type":"message","status":"incomplete","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":473,"total_tokens":494,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":18}

    chunks: [352, 360, 192, 237, 228, 228, 228, 267, 298, 286, 234, 249, 219, 219, 217, 250, 299, 346, 939]
version: 1
