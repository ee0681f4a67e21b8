# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/flat-error-event
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response_error_event.py (the message is a stand-in)
  why: An `error` event in the form that the SDK declares. The SDK yields it like any other and does not raise.
  expected: [passthrough]
  universal: true
  model: gpt-4o-a6fc
  max_tokens: 609
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a6fc","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":609,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_b1ce8a9316f98df224e6cfe1","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-a6fc-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_b1ce8a9316f98df224e6cfe1","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-a6fc-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_818e308356f3a6b7cf3ffa6a","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_818e308356f3a6b7cf3ffa6a","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_818e308356f3a6b7cf3ffa6a","content_index":0,"logprobs":[],"delta":"The harbour lies b","output_index":0,"sequence_number":4}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_818e308356f3a6b7cf3ffa6a","content_index":0,"logprobs":[],"delta":"elow the old town,","output_index":0,"sequence_number":5}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_818e308356f3a6b7cf3ffa6a","content_index":0,"logprobs":[],"delta":" where the first","output_index":0,"sequence_number":6}

        event: error
        data: {"type":"error","sequence_number":7,"message":"The request failed: server error.","param":null,"code":"server_error"}

    chunks: [352, 360, 233, 248, 218, 218, 216, 138]
version: 1
