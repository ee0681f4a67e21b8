metadata:
  format: 1
  id: openai-responses/context-overflow/openai-failed-response
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: https://github.com/openai/codex/pull/4675 (test data in OpenAI's own client) (The wording is secondhand. The events
    before the deciding one are stand-ins.)
  why: The overflow is only the `error` of a failed response. No error event comes, so the SDK raises nothing.
  expected: [context_overflow]
  model: gpt-4o-c23d
  max_tokens: 409
  deviation: The SDK does not list this code.
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c23d","input":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_output_tokens":409,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_ffd393c8d3fa03b8cfafea9c","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-c23d","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":0}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_ffd393c8d3fa03b8cfafea9c","object":"response","created_at":1767225600,"status":"in_progress","error":null,"incomplete_details":null,"model":"gpt-4o-c23d","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":1}

        event: response.failed
        data: {"type":"response.failed","response":{"id":"resp_ffd393c8d3fa03b8cfafea9c","object":"response","created_at":1767225600,"status":"failed","error":{"code":"context_length_exceeded","message":"Your input exceeds the context window of this model. Please adjust your input and try again."},"incomplete_details":null,"model":"gpt-4o-c23d","output":[],"parallel_tool_calls":true,"tool_choice":"auto","tools":[],"usage":null},"sequence_number":3}

    chunks: [341, 349, 469]
version: 1
