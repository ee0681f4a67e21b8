metadata:
  format: 1
  id: openai-chat/context-overflow/openai-configured-limit
  protocol: openai-chat
  provider: openai
  level: core
  provenance: constructed
  source: 'https://github.com/BerriAI/litellm/issues/18927 (first sentence); full body unattributed, from public GitHub files:
    pasted SDK error'
  why: Newer models word an overflow without the word context. The code is unchanged.
  expected: [context_overflow]
  model: gpt-4o-20b4
  max_tokens: 644
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-20b4","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":644}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Input tokens exceed the configured limit of 272000 tokens. Your messages resulted in
        287850 tokens. Please reduce the length of the messages.", "type": "invalid_request_error", "param": "messages", "code":
        "context_length_exceeded"}}'
version: 1
