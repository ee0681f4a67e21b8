metadata:
  format: 1
  id: openai-responses/incomplete/proxy-flat-cyber-policy
  protocol: openai-responses
  provider: proxy
  level: disputed
  provenance: transcribed
  source: https://github.com/router-for-me/CLIProxyAPI/issues/4854 (The events before the deciding one are stand-ins.)
  why: A relay flattens the error event of a policy block and sends nothing after it, so the SDK raises nothing.
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  model: gpt-4o-f830
  max_tokens: 686
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-f830","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":686,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_b6d90442e14e24286f6e0c0a","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-f830","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_b6d90442e14e24286f6e0c0a","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-f830","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: error
        data: {"type":"error","code":"cyber_policy","message":"This content was flagged for possible cybersecurity risk."}

    chunks: [341, 349, 129]
version: 1
