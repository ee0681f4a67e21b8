# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/non-ascii
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml
  why: Text outside ASCII must come through unchanged.
  expected: [ok]
  provider_reasons: [stop]
  text: O porto é calmo, 港は静かです, и лодки дома ⛵🌊.
  universal: true
  model: qwen3-vl:8b-fc2e
  max_tokens: 381
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-fc2e","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":381}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-fc2e","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"O porto é calm"},"done":false}
        {"model":"qwen3-vl:8b-fc2e","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"o, 港は静かです, и л"},"done":false}
        {"model":"qwen3-vl:8b-fc2e","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"одки дома ⛵🌊."},"done":false}
        {"model":"qwen3-vl:8b-fc2e","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","prompt_eval_count":64,"eval_count":23,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [137, 150, 148, 293]
version: 1
