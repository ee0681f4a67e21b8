metadata:
  format: 1
  id: openai-responses/passthrough/azure-failed-before-error
  protocol: openai-responses
  provider: azure
  level: dialect
  provenance: transcribed
  source: https://github.com/earendil-works/pi/issues/7983 (The events before the deciding one are stand-ins.)
  why: The failed response comes first and has a null error. The rate limit is named only in the event after it.
  expected: [passthrough]
  kinds: [rate_limit]
  model: gpt-4o-b4ec
  max_tokens: 172
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-b4ec","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":172,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_3cc627433922c0f97e65bc03","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-b4ec","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.failed
        data: {"type":"response.failed","response":{"id":"resp_3cc627433922c0f97e65bc03","object":"response","created_at":1767225600,"status":"failed","error":null,"incomplete_details":null,"model":"gpt-4o-b4ec","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: error
        data: {"type":"error","error":{"type":"too_many_requests","code":"rate_limit_exceeded","headers":{"x-ms-fe-error":"true"},"message":"Your requests to the deployment have exceeded rate limit.","param":null},"sequence_number":2}

    chunks: [341, 334, 241]
version: 1
