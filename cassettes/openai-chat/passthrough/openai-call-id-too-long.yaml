metadata:
  format: 1
  id: openai-chat/passthrough/openai-call-id-too-long
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: https://github.com/langmanus/langmanus/issues/119 (a report of this error; the body is unattributed, from an error
    pasted on GitHub)
  why: What is too long is the id of a tool call. The fault is in the adapter's request, not in the size of the history.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-abf1
  max_tokens: 131
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-abf1","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":131}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Invalid ''messages[2].tool_calls[0].id'': string too long. Expected a string with maximum
        length 40, but got a string with length 41", "type": "invalid_request_error", "param": "messages[2].tool_calls[0].id",
        "code": "string_above_max_length"}}'
version: 1
