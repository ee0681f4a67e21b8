metadata:
  format: 1
  id: openai-chat/context-overflow/vllm-negative-budget
  protocol: openai-chat
  provider: vllm
  level: disputed
  provenance: transcribed
  source: https://github.com/vllm-project/vllm/issues/4667
  why: The server took the prompt's length from the window and got a negative budget. On its face it is a bad parameter.
  expected: [context_overflow, passthrough]
  kinds: [bad_request]
  model: gpt-4o-2bc9
  max_tokens: 307
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-2bc9","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":307}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"object": "error", "message": "max_tokens must be at least 1, got -186.", "type": "BadRequestError", "param":
        null, "code": 400}'
version: 1
