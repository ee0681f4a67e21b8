# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/output-limit/text
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_stream_capture_matrix/stream_raw_exposes_terminal_durations.yaml
  why: The budget ran out in the middle of a sentence. The input fitted, so a summary would not help.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  model: qwen3-vl:8b-a378
  max_tokens: 948
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-a378","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":948}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-a378","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"The harbour lies b"},"done":false}
        {"model":"qwen3-vl:8b-a378","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"elow the old town,"},"done":false}
        {"model":"qwen3-vl:8b-a378","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":" where the first"},"done":false}
        {"model":"qwen3-vl:8b-a378","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","prompt_eval_count":57,"eval_count":948,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [140, 140, 138, 296]
version: 1
