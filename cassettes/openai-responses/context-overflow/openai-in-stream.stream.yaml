metadata:
  format: 1
  id: openai-responses/context-overflow/openai-in-stream
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: https://github.com/openai/codex/pull/4675 (the failed response; the error event is unattributed, from public GitHub
    files)
  why: A streamed call gets status 200 first and the overflow as an event. The SDK's error then has no status to go by.
  expected: [context_overflow]
  model: gpt-4o-1106
  max_tokens: 463
  deviation: The server nests the fields of an `error` event, which the SDK declares flat.
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-1106","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":463,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_3cf349a70cd924bfbf5fe636","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-1106","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_3cf349a70cd924bfbf5fe636","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-1106","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: error
        data: {"type":"error","error":{"type":"invalid_request_error","code":"context_length_exceeded","message":"Your input exceeds the context window of this model. Please adjust your input and try again.","param":"input"},"sequence_number":2}

        event: response.failed
        data: {"type":"response.failed","response":{"id":"resp_3cf349a70cd924bfbf5fe636","object":"response","created_at":1767225600,"status":"failed","error":{"code":"context_length_exceeded","message":"Your input exceeds the context window of this model. Please adjust your input and try again."},"incomplete_details":null,"model":"gpt-4o-1106","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":3}

    chunks: [341, 349, 252, 469]
version: 1
