metadata:
  format: 1
  id: openai-chat/context-overflow/dashscope-input-range
  protocol: openai-chat
  provider: dashscope
  level: dialect
  provenance: transcribed
  source: https://github.com/agentscope-ai/QwenPaw/issues/6255
  why: It reads like a bad parameter, but the thing out of range is the length of the input.
  expected: [context_overflow]
  model: gpt-4o-f07d
  max_tokens: 822
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-f07d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":822}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": "invalid_parameter_error", "message": "<400> InternalError.Algo.InvalidParameter: Range
        of input length should be [1, 983616]", "param": null, "type": "invalid_request_error"}, "request_id": "00000000-0000-0000-0000-000000000000"}'
version: 1
