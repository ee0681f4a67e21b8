# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/output-limit/structured
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_stream_capture_matrix/stream_raw_exposes_terminal_durations.yaml
  why: The budget ran out inside the object. The caller needs to hear that, not that some JSON was invalid.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  needs: [structured_output]
  model: qwen3-vl:8b-321b
  max_tokens: 253
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-321b","messages":[{"role":"user","content":"Give a title and a summary for a note about the
      harbour."}],"stream":true,"options":{"num_predict":253}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-321b","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"{\"title\": \"The ha"},"done":false}
        {"model":"qwen3-vl:8b-321b","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"rbour\", \"summary\""},"done":false}
        {"model":"qwen3-vl:8b-321b","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":": \"Calm water and"},"done":false}
        {"model":"qwen3-vl:8b-321b","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","prompt_eval_count":59,"eval_count":253,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [142, 142, 140, 296]
version: 1
