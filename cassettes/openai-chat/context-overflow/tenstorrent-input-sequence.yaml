metadata:
  format: 1
  id: openai-chat/context-overflow/tenstorrent-input-sequence
  protocol: openai-chat
  provider: tenstorrent
  level: dialect
  provenance: transcribed
  source: https://github.com/tenstorrent/tt-inference-server/issues/4277
  why: The body is flat, and its type is the status phrase.
  expected: [context_overflow]
  model: gpt-4o-a2e0
  max_tokens: 348
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-a2e0","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":348}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"message": "Prompt exceeds maximum input sequence length (51200 tokens): prompt_tokens=52113", "type": "Bad
        Request", "code": 400}'
version: 1
