metadata:
  format: 1
  id: openai-chat/passthrough/xinference-budget-above-window
  protocol: openai-chat
  provider: xinference
  level: dialect
  provenance: constructed
  source: https://github.com/xorbitsai/inference/issues/3066 (The envelope is a stand-in, and the status may be one.)
  why: The budget, named in plain words, is larger than the window by itself.
  expected: [passthrough]
  kinds: [bad_request, server]
  model: gpt-4o-8101
  max_tokens: 977
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8101","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":977}'
  response:
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "[address=0.0.0.0:33147, pid=11088] Max tokens exceeds model''s max length"}}'
version: 1
