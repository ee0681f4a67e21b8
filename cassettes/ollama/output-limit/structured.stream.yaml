# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/output-limit/structured
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_types.py
  why: The budget ran out inside the object. The caller needs to hear that, not that some JSON was invalid.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  needs: [structured_output]
  model: llama3.2:3b-321b
  max_tokens: 253
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2:3b-321b","messages":[{"role":"user","content":"Give a title and a summary for a note about the
      harbour."}],"stream":true,"options":{"num_predict":253}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"llama3.2:3b-321b","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"{\"title\": \"The ha"},"done":false}
        {"model":"llama3.2:3b-321b","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"rbour\", \"summary\""},"done":false}
        {"model":"llama3.2:3b-321b","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":": \"Calm water and"},"done":false}
        {"model":"llama3.2:3b-321b","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","prompt_eval_count":21,"eval_count":253,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [142, 142, 140, 296]
version: 1
