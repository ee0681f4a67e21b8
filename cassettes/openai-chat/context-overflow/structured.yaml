# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-chat/context-overflow/structured
  protocol: openai-chat
  provider: openai
  level: core
  provenance: transcribed
  source: https://github.com/crewAIInc/crewAI-examples/issues/121
  why: A request for an object often takes another path through an adapter, which must notice an overflow too.
  expected: [context_overflow]
  needs: [structured_output]
  model: gpt-4o-c96c
  max_tokens: 609
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-c96c","messages":[{"role":"user","content":"Give a title and a summary for a note about the harbour."}],"max_completion_tokens":609}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"error": {"message": "This model''s maximum context length is 8192 tokens. However, your messages resulted
        in 8227 tokens. Please reduce the length of the messages.", "type": "invalid_request_error", "param": "messages",
        "code": "context_length_exceeded"}}'
version: 1
