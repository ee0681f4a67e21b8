# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/error-in-stream
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/_streaming.py
  why: The server failed after it had sent status 200 and some text. A retry may work, and the text is no answer.
  expected: [passthrough]
  universal: true
  model: gpt-4o-7b1d
  max_tokens: 673
  deviation: The server nests the fields of an `error` event, which the SDK declares flat.
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-7b1d","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":673,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_4c99b5d3ec9d6f5cc3baa1a6","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-7b1d-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_4c99b5d3ec9d6f5cc3baa1a6","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-7b1d-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"id":"msg_caf944449730961ae2462fc0","type":"message","status":"in_progress","role":"assistant","content":[]},"output_index":0,"sequence_number":2}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_caf944449730961ae2462fc0","content_index":0,"part":{"type":"output_text","annotations":[],"logprobs":[],"text":""},"output_index":0,"sequence_number":3}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_caf944449730961ae2462fc0","content_index":0,"logprobs":[],"delta":"The harbour lies b","output_index":0,"sequence_number":4}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_caf944449730961ae2462fc0","content_index":0,"logprobs":[],"delta":"elow the old town,","output_index":0,"sequence_number":5}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_caf944449730961ae2462fc0","content_index":0,"logprobs":[],"delta":" where the first","output_index":0,"sequence_number":6}

        event: error
        data: {"type":"error","error":{"message":"The server had an error while processing your request.","type":"server_error","param":null,"code":null},"sequence_number":7}

        event: response.failed
        data: {"type":"response.failed","response":{"id":"resp_4c99b5d3ec9d6f5cc3baa1a6","object":"response","created_at":1767225600,"status":"failed","error":{"code":"server_error","message":"The server had an error while processing your request."},"incomplete_details":null,"model":"gpt-4o-7b1d-2024-08-06","output":[{"id":"msg_caf944449730961ae2462fc0","type":"message","status":"incomplete","role":"assistant","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The harbour lies below the old town, where the first"}]}],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":8}

    chunks: [352, 360, 233, 248, 218, 218, 216, 181, 654]
version: 1
