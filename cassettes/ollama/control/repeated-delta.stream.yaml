# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/repeated-delta
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_client.py
  why: Two deltas in a row are the same. Both belong to the text.
  expected: [ok]
  provider_reasons: [stop]
  text: Row! Row! Row!
  universal: true
  model: llama3.2:3b-0615
  max_tokens: 114
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2:3b-0615","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":114}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"llama3.2:3b-0615","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"Row! "},"done":false}
        {"model":"llama3.2:3b-0615","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"Row! "},"done":false}
        {"model":"llama3.2:3b-0615","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"Row!"},"done":false}
        {"model":"llama3.2:3b-0615","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","prompt_eval_count":21,"eval_count":14,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [127, 127, 126, 293]
version: 1
