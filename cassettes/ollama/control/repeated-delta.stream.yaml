# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/repeated-delta
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml
  why: Two deltas in a row are the same. Both belong to the text.
  expected: [ok]
  provider_reasons: [stop]
  text: Row! Row! Row!
  universal: true
  model: qwen3-vl:8b-0615
  max_tokens: 114
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-0615","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":114}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-0615","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"Row! "},"done":false}
        {"model":"qwen3-vl:8b-0615","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"Row! "},"done":false}
        {"model":"qwen3-vl:8b-0615","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"Row!"},"done":false}
        {"model":"qwen3-vl:8b-0615","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","prompt_eval_count":84,"eval_count":15,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [127, 127, 126, 293]
version: 1
