# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/request-size/openrouter-payload-too-large
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: constructed
  source: https://github.com/OpenRouterTeam/docs/blob/c26125a5fa92cb52ac67f0c75b717229567db716/api_reference/errors-and-debugging.mdx
    (the type and the status; the message is a stand-in)
  why: 'Only `metadata.error_type` gives the cause: the body has too many bytes.'
  expected: [request_size]
  model: gpt-4o-8d3f
  max_tokens: 874
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8d3f","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":874}'
  response:
    status:
      code: 413
      message: Request Entity Too Large
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 413, "message": "Provider returned error", "metadata": {"error_type": "payload_too_large"}}}'
version: 1
