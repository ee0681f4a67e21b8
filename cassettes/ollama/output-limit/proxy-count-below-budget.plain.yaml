# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/output-limit/proxy-count-below-budget
  protocol: ollama
  provider: proxy
  level: hypothetical
  provenance: constructed
  source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/2335 (the count; there the protocol is Chat Completions);
    built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_blocking.yaml
  why: The count is one token short of the budget. The reason decides, and `max_tokens` is what was sent.
  expected: [output_limit]
  provider_reasons: [length]
  model: qwen3-vl:8b-1083
  max_tokens: 637
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-1083","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":637}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"qwen3-vl:8b-1083","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"The
        harbour lies below the old town, where the first"},"done":true,"done_reason":"length","prompt_eval_count":74,"eval_count":636,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}'
version: 1
