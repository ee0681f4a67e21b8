metadata:
  format: 1
  id: openai-chat/request-size/github-copilot-failed-to-parse-413
  protocol: openai-chat
  provider: github-copilot
  level: dialect
  provenance: transcribed
  source: https://github.com/microsoft/vscode/issues/303825
  why: The message speaks of parsing, and only the status says that the body was too large.
  expected: [request_size]
  model: gpt-4o-f433
  max_tokens: 787
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-f433","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":787}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "failed to parse request", "code": ""}}'
version: 1
