# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/incomplete/openrouter-refusal
  protocol: openai-chat
  provider: openrouter
  level: disputed
  provenance: constructed
  source: https://github.com/OpenRouterTeam/docs/blob/c26125a5fa92cb52ac67f0c75b717229567db716/api_reference/errors-and-debugging.mdx
    (the type and the status; the message is a stand-in)
  why: 'Only `metadata.error_type` gives the cause: the model refused.'
  expected: [incomplete, passthrough]
  kinds: [bad_request]
  model: gpt-4o-268d
  max_tokens: 677
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-268d","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":677}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"code": 400, "message": "Provider returned error", "metadata": {"error_type": "refusal"}}}'
version: 1
