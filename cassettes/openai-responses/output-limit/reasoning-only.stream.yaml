# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/output-limit/reasoning-only
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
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
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_af54b75bc8aa8646e6437411","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-88ea-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_af54b75bc8aa8646e6437411","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-88ea-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"rs_9b31a1f6f0c5436f31ad7902","type":"reasoning","summary":[]},"output_index":0,"sequence_number":2}

        event: response.reasoning_summary_part.added
        data: {"type":"response.reasoning_summary_part.added","item_id":"rs_9b31a1f6f0c5436f31ad7902","summary_index":0,"part":{"type":"summary_text","text":""},"output_index":0,"sequence_number":3}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9b31a1f6f0c5436f31ad7902","summary_index":0,"delta":"The question is about","output_index":0,"sequence_number":4}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9b31a1f6f0c5436f31ad7902","summary_index":0,"delta":" a harbour, so I shou","output_index":0,"sequence_number":5}

        event: response.reasoning_summary_text.delta
        data: {"type":"response.reasoning_summary_text.delta","item_id":"rs_9b31a1f6f0c5436f31ad7902","summary_index":0,"delta":"ld first decide which","output_index":0,"sequence_number":6}

        event: response.reasoning_summary_text.done
        data: {"type":"response.reasoning_summary_text.done","item_id":"rs_9b31a1f6f0c5436f31ad7902","summary_index":0,"text":"The question is about a harbour, so I should first decide which","output_index":0,"sequence_number":7}

        event: response.reasoning_summary_part.done
        data: {"type":"response.reasoning_summary_part.done","item_id":"rs_9b31a1f6f0c5436f31ad7902","summary_index":0,"part":{"type":"summary_text","text":"The question is about a harbour, so I should first decide which"},"output_index":0,"sequence_number":8}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"id":"rs_9b31a1f6f0c5436f31ad7902","type":"reasoning","summary":[{"type":"summary_text","text":"The question is about a harbour, so I should first decide which"}]},"output_index":0,"sequence_number":9}

        event: response.incomplete
        data: {"type":"response.incomplete","response":{"id":"resp_af54b75bc8aa8646e6437411","object":"response","created_at":1767225600,"status":"incomplete","error":null,"incomplete_details":{"reason":"max_output_tokens"},"model":"gpt-4o-88ea-2024-08-06","output":[{"id":"rs_9b31a1f6f0c5436f31ad7902","type":"reasoning","summary":[{"type":"summary_text","text":"The question is about a harbour, so I should first decide which"}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":{"input_tokens":21,"output_tokens":868,"total_tokens":889,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}},"sequence_number":10}

    chunks: [352, 360, 192, 237, 228, 228, 228, 267, 298, 286, 715]
version: 1
