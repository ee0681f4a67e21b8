# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/failed-server-error
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response_error.py (the code; the message is a stand-in)
  why: The server failed, and a retry may work.
  expected: [passthrough]
  provider_reasons: [server_error]
  universal: true
  model: gpt-4o-a2a4
  max_tokens: 683
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a2a4","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":683,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_428df06cc64a73574a1595e9","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-a2a4-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_428df06cc64a73574a1595e9","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-a2a4-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.failed
        data: {"type":"response.failed","response":{"id":"resp_428df06cc64a73574a1595e9","object":"response","created_at":1767225600,"status":"failed","error":{"code":"server_error","message":"The request failed: server error."},"incomplete_details":null,"model":"gpt-4o-a2a4-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":3}

    chunks: [352, 360, 410]
version: 1
