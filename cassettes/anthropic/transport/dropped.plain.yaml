# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/transport/dropped
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/_streaming.py
  why: The connection breaks halfway through the body. That is a network error, and a retry may work.
  expected: [passthrough]
  universal: true
  model: claude-sonnet-4-5-0045
  max_tokens: 388
  deviation: Half of a body is not JSON.
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-0045","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":388}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_f7e24ea3983e50c81ad3e2f0", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-0045-20250929",
        "content": [{"type": "text", "text": "The harbour is calm, and the fishing boats a'
    ending: dropped
version: 1
