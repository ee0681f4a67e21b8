metadata:
  format: 1
  id: openai-chat/request-size/openai-message-characters
  protocol: openai-chat
  provider: openai
  level: disputed
  provenance: constructed
  source: https://github.com/gptscript-ai/clio/issues/41 (The envelope is a stand-in, and the status may be one.)
  why: One message has too many characters. Compaction would remove it, but the window is not what was exceeded.
  expected: [request_size, passthrough]
  kinds: [bad_request]
  model: gpt-4o-8bd2
  max_tokens: 981
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8bd2","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":981}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Invalid ''messages[17].content'': string too long. Expected a string with maximum length
        1048576, but got a string with length 1744259 instead.", "type": "invalid_request_error", "param": "messages[17].content",
        "code": "string_above_max_length"}}'
version: 1
