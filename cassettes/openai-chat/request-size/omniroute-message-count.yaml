metadata:
  format: 1
  id: openai-chat/request-size/omniroute-message-count
  protocol: openai-chat
  provider: omniroute
  level: disputed
  provenance: constructed
  source: https://github.com/diegosouzapw/OmniRoute/issues/8923 (The envelope is a stand-in.)
  why: The limit is on the number of messages. Either kind of compaction cures it.
  expected: [request_size, context_overflow]
  model: gpt-4o-2773
  max_tokens: 524
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-2773","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":524}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Chat history exceeds the 800-message limit"}}'
version: 1
