# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/context-overflow/kronk-typed-as-server-error
  protocol: openai-chat
  provider: kronk
  level: dialect
  provenance: transcribed
  source: https://github.com/ardanlabs/kronk/issues/862
  why: The type and the code blame the server, and the message says that the window is full.
  expected: [context_overflow]
  model: gpt-4o-8a2f
  max_tokens: 574
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-8a2f","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"max_completion_tokens":574,"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        data: {"error":{"code":"server_error","message":"start-slot: imc decode: imc: failed to decode extension tokens at pos 16384: unable to process request: the context window is full. Please reduce the input size or increase the context window","type":"server_error"}}

version: 1
