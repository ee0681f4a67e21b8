metadata:
  format: 1
  id: openai-chat/context-overflow/siliconflow-max-seq-len
  protocol: openai-chat
  provider: siliconflow
  level: dialect
  provenance: transcribed
  source: https://github.com/CherryHQ/cherry-studio/issues/1131
  why: The prompt's tokens are over the window, which goes by the name `max_seq_len`.
  expected: [context_overflow]
  model: gpt-4o-4eff
  max_tokens: 943
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4eff","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":943}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"code": 20015, "message": "length of prompt_tokens (147509) must be less than max_seq_len (65536).", "data":
        null}'
version: 1
