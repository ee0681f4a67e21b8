metadata:
  format: 1
  id: openai-chat/incomplete/openai-prompt-flagged
  protocol: openai-chat
  provider: openai
  level: disputed
  provenance: transcribed
  source: https://github.com/BeehiveInnovations/pal-mcp-server/issues/178
  why: A policy check turned the prompt away. That is a filter, but it is also an HTTP error with no reply to call incomplete.
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  model: gpt-4o-cd41
  max_tokens: 868
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-cd41","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":868}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Invalid prompt: your prompt was flagged as potentially violating our usage policy. Please
        try again with a different prompt: https://platform.openai.com/docs/guides/reasoning#advice-on-prompting", "type":
        "invalid_request_error", "param": null, "code": "invalid_prompt"}}'
version: 1
