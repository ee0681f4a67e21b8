metadata:
  format: 1
  id: anthropic/passthrough/omlx-prefill-memory
  protocol: anthropic
  provider: omlx
  level: dialect
  provenance: constructed
  source: https://github.com/jundot/omlx/issues/2179 (The envelope is a stand-in.)
  why: It says "context too large", yet the memory is full before the prompt arrives, so an empty history fails too.
  expected: [passthrough]
  kinds: [bad_request, server]
  model: claude-sonnet-4-5-e968
  max_tokens: 363
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-e968","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":363}'
  response:
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
    body:
      string: '{"type": "error", "error": {"type": "invalid_request_error", "message": "oMLX prefill memory guard rejected
        this prompt: Prefill context too large for available memory (preflight safety guard, kv_len=32257, min_chunk=32):
        predicted peak would require ~113.61 GB (current 112.75 GB + KV 630.04 MB + min-chunk transient 245.89 MB) but prefill
        safety cap is 107.55 GB (90% of effective ceiling 119.50 GB). Reduce context length, free system memory, or loosen
        memory_guard_tier (safe → balanced → aggressive). To continue, set Memory Guard to aggressive, raise the custom memory
        guard ceiling, free system memory, or compact/reduce context."}}'
version: 1
