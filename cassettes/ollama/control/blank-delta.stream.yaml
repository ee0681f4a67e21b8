# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/blank-delta
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml
  why: One delta is only white space, and it belongs to the text like any other.
  expected: [ok]
  provider_reasons: [stop]
  text: |-
    NE

    SW
  universal: true
  model: qwen3-vl:8b-cd5f
  max_tokens: 187
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-cd5f","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":187}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-cd5f","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"NE"},"done":false}
        {"model":"qwen3-vl:8b-cd5f","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"\n\n"},"done":false}
        {"model":"qwen3-vl:8b-cd5f","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"SW"},"done":false}
        {"model":"qwen3-vl:8b-cd5f","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","prompt_eval_count":75,"eval_count":14,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [124, 126, 124, 293]
version: 1
