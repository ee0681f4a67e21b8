# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/text
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml
  why: The model finished its answer.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: qwen3-vl:8b-23e1
  max_tokens: 438
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-23e1","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":438}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-23e1","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"The harbour is calm"},"done":false}
        {"model":"qwen3-vl:8b-23e1","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":", and the fishing b"},"done":false}
        {"model":"qwen3-vl:8b-23e1","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"oats are coming in."},"done":false}
        {"model":"qwen3-vl:8b-23e1","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","prompt_eval_count":80,"eval_count":43,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [141, 141, 141, 293]
version: 1
