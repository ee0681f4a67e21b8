# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/passthrough/openrouter-token-limit-exceeded
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: constructed
  source: https://github.com/OpenRouterTeam/docs/blob/c26125a5fa92cb52ac67f0c75b717229567db716/api_reference/errors-and-debugging.mdx
    (the type and the status; the message is a stand-in)
  why: 'Only `metadata.error_type` gives the cause: a cap on spending was reached, despite its name.'
  expected: [passthrough]
  kinds: [quota, bad_request]
  model: gpt-4o-4f5a
  max_tokens: 729
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-4f5a","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":729}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "Provider returned error", "metadata": {"error_type": "token_limit_exceeded"}}}'
version: 1
