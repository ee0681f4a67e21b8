# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/output-limit/proxy-count-below-budget
  protocol: anthropic
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/2335 (the count; there the protocol is Chat Completions)
  why: The count is one token short of the budget. The reason decides, and `max_tokens` is what was sent.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  model: claude-sonnet-4-5-a647
  max_tokens: 391
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-a647","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":391}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_ca6b99b0e030b3bf4865c0a7", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-a647-20250929",
        "content": [{"type": "text", "text": "The harbour lies below the old town, where the first"}], "stop_reason": "max_tokens",
        "stop_sequence": null, "stop_details": null, "usage": {"input_tokens": 21, "output_tokens": 390, "cache_creation_input_tokens":
        0, "cache_read_input_tokens": 0}}'
version: 1
