# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/output-limit/after-reasoning
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: The reasoning ended, and the budget ran out in the answer. One finished part does not finish the reply.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  model: claude-sonnet-4-5-63c0
  max_tokens: 582
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-63c0","messages":[{"role":"user","content":[{"type":"text","text":"Describe the harbour
      in one sentence."}]}],"max_tokens":582}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_0b3643533a9e4b6c77f1251a", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-63c0-20250929",
        "content": [{"type": "thinking", "thinking": "The question is about a harbour, so one plain sentence will do.", "signature":
        "c2lnbmF0dXJlIG9mIHRoZSByZWFzb25pbmc="}, {"type": "text", "text": "The harbour lies below the old town, where the
        first"}], "stop_reason": "max_tokens", "stop_sequence": null, "stop_details": null, "usage": {"input_tokens": 21,
        "output_tokens": 582, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}'
version: 1
