metadata:
  format: 1
  id: openai-responses/incomplete/openai-cyber-policy
  protocol: openai-responses
  provider: openai
  level: disputed
  provenance: transcribed
  source: https://github.com/router-for-me/CLIProxyAPI/issues/4854 (The events before the deciding one are stand-ins.)
  why: A policy check blocks the response after status 200, under a code that the SDK does not list.
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  model: gpt-4o-277b
  max_tokens: 658
  deviation: The server nests the fields of an `error` event, which the SDK declares flat.
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-277b","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":658,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_8d4e77b90b223a1b506e0692","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-277b","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_8d4e77b90b223a1b506e0692","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-277b","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: error
        data: {"type":"error","error":{"type":"invalid_request","code":"cyber_policy","message":"This content was flagged for possible cybersecurity risk.","param":null},"sequence_number":2}

    chunks: [341, 349, 197]
version: 1
