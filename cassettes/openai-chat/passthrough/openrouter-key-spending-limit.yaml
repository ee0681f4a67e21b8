metadata:
  format: 1
  id: openai-chat/passthrough/openrouter-key-spending-limit
  protocol: openai-chat
  provider: openrouter
  level: dialect
  provenance: constructed
  source: https://github.com/anomalyco/opencode/issues/12219 (The envelope is a stand-in, and the status may be one.)
  why: It compares prompt tokens with a limit, but the limit is what the key may spend.
  expected: [passthrough]
  kinds: [quota, bad_request]
  model: gpt-4o-97f9
  max_tokens: 516
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-97f9","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":516}'
  response:
    status:
      code: 402
      message: Payment Required
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "Prompt tokens limit exceeded: 230799 > 91442. To increase, visit https://openrouter.ai/settings/keys
        and create a key with a higher monthly limit"}}'
version: 1
