metadata:
  format: 1
  id: openai-chat/request-size/proxy-bytes-reduce-context
  protocol: openai-chat
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/rockswang/wild-work/issues/30 (The envelope is a stand-in.)
  why: The advice speaks of context, and the limit is on bytes.
  expected: [request_size]
  model: gpt-4o-c2cb
  max_tokens: 749
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c2cb","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":749}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": "request_too_large", "message": "request body exceeds limit of 8388608 bytes; please reduce
        conversation context"}}'
version: 1
