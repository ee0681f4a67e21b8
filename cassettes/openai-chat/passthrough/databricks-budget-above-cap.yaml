metadata:
  format: 1
  id: openai-chat/passthrough/databricks-budget-above-cap
  protocol: openai-chat
  provider: databricks
  level: dialect
  provenance: constructed
  source: https://github.com/databricks/databricks-sdk-go/issues/1183 (The envelope is a stand-in, and the status may be one.)
  why: It asks to 'reduce the length', but of the budget, which is over the model's cap.
  expected: [passthrough]
  kinds: [bad_request]
  model: gpt-4o-14bb
  max_tokens: 487
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-14bb","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":487}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Bad request: rpc error: code = InvalidArgument desc = max_tokens (10000) cannot exceed
        8192. Please reduce the length of max output tokens generated."}}'
version: 1
