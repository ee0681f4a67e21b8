# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/reasoning-then-text
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: qwen3-vl:8b-a823
  max_tokens: 147
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-a823","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":147}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"","thinking":"The question is about"},"done":false}
        {"model":"qwen3-vl:8b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"","thinking":" a harbour, so one pl"},"done":false}
        {"model":"qwen3-vl:8b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"","thinking":"ain sentence will do."},"done":false}
        {"model":"qwen3-vl:8b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"The harbour is calm"},"done":false}
        {"model":"qwen3-vl:8b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":", and the fishing b"},"done":false}
        {"model":"qwen3-vl:8b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"oats are coming in."},"done":false}
        {"model":"qwen3-vl:8b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","prompt_eval_count":76,"eval_count":48,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [157, 157, 157, 141, 141, 141, 293]
version: 1
