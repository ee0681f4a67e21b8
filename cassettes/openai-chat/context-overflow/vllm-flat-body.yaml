metadata:
  format: 1
  id: openai-chat/context-overflow/vllm-flat-body
  protocol: openai-chat
  provider: vllm
  level: dialect
  provenance: transcribed
  source: https://github.com/BerriAI/litellm/issues/12680
  why: Older releases put the fields at the top of the body, with no `error` object around them.
  expected: [context_overflow]
  model: gpt-4o-2a2b
  max_tokens: 702
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-2a2b","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":702}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"object": "error", "message": "This model''s maximum context length is 32768 tokens. However, you requested
        33077 tokens (1077 in the messages, 32000 in the completion). Please reduce the length of the messages or completion.
        None", "type": "BadRequestError", "param": null, "code": 400}'
version: 1
