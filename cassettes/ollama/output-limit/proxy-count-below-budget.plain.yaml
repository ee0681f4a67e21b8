# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/output-limit/proxy-count-below-budget
  protocol: ollama
  provider: proxy
  level: dialect
  provenance: constructed
  source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/2335 (the count; there the protocol is Chat Completions)
  why: The count is one token short of the budget. The reason decides, and `max_tokens` is what was sent.
  expected: [output_limit]
  provider_reasons: [length]
  model: llama3.2:3b-1083
  max_tokens: 637
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2:3b-1083","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":637}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"model": "llama3.2:3b-1083", "created_at": "2026-01-01T00:00:00Z", "message": {"role": "assistant", "content":
        "The harbour lies below the old town, where the first"}, "done": true, "done_reason": "length", "prompt_eval_count":
        21, "eval_count": 636, "total_duration": 250000000, "load_duration": 250000000, "prompt_eval_duration": 250000000,
        "eval_duration": 250000000}'
version: 1
