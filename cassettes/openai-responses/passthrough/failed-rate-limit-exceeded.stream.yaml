# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/passthrough/failed-rate-limit-exceeded
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response_error.py (the code; the message is a stand-in)
  why: A rate limit, which waiting cures.
  expected: [passthrough]
  provider_reasons: [rate_limit_exceeded]
  universal: true
  model: gpt-4o-fd12
  max_tokens: 361
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-fd12","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":361,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_652008fbff6d8b018a5f9399","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-fd12-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_652008fbff6d8b018a5f9399","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-fd12-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.failed
        data: {"type":"response.failed","response":{"id":"resp_652008fbff6d8b018a5f9399","object":"response","created_at":1767225600,"status":"failed","error":{"code":"rate_limit_exceeded","message":"The request failed: rate limit exceeded."},"incomplete_details":null,"model":"gpt-4o-fd12-2024-08-06","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":3}

    chunks: [352, 360, 424]
version: 1
