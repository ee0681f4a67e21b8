metadata:
  format: 1
  id: anthropic/passthrough/anthropic-overloaded-only-event
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/Helicone/helicone/pull/4678 (The events before the deciding one are stand-ins.)
  why: The error is the stream's one event, with no message before it. A retry may work.
  expected: [passthrough]
  kinds: [server, rate_limit]
  model: claude-sonnet-4-5-5aaf
  max_tokens: 331
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-5aaf","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":331,"stream":true}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        event: error
        data: {"type":"error","error":{"details":null,"type":"overloaded_error","message":"Overloaded"}}

version: 1
