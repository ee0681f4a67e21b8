# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/passthrough/not-found-error
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/anthropic/error_envelope/nonexistent_model_streaming_error_preserves_status_and_body.yaml
  why: The model or another resource does not exist.
  expected: [passthrough]
  kinds: [bad_request]
  universal: true
  model: claude-sonnet-4-5-bda2
  max_tokens: 113
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-bda2","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":113}'
  response:
    status:
      code: 404
      message: Not Found
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "not_found_error", "message": "model: claude-harbour"}, "request_id": "req_507e5cfa29a6bfb1e10bfac5"}'
version: 1
