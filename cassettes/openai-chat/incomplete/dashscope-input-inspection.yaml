metadata:
  format: 1
  id: openai-chat/incomplete/dashscope-input-inspection
  protocol: openai-chat
  provider: dashscope
  level: disputed
  provenance: transcribed
  source: https://github.com/Samueli924/chaoxing/issues/539
  why: A filter blocks the prompt, under a code that does not say "filter".
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  model: gpt-4o-9481
  max_tokens: 178
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-9481","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":178}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": "data_inspection_failed", "param": null, "message": "Input data may contain inappropriate
        content.", "type": "data_inspection_failed"}}'
version: 1
