# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/reasoning-then-text
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_types.py
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: llama3.2:3b-a823
  max_tokens: 147
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2:3b-a823","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":147}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"llama3.2:3b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"","thinking":"The question is about"},"done":false}
        {"model":"llama3.2:3b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"","thinking":" a harbour, so one pl"},"done":false}
        {"model":"llama3.2:3b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"","thinking":"ain sentence will do."},"done":false}
        {"model":"llama3.2:3b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"The harbour is calm"},"done":false}
        {"model":"llama3.2:3b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":", and the fishing b"},"done":false}
        {"model":"llama3.2:3b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"oats are coming in."},"done":false}
        {"model":"llama3.2:3b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","prompt_eval_count":21,"eval_count":14,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [157, 157, 157, 141, 141, 141, 293]
version: 1
