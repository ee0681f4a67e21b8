# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/incomplete/unknown-reason
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_types.py
  why: Providers add reasons, and SDKs let them through. A reason that the client does not know is never a success.
  expected: [incomplete]
  provider_reasons: [capacity_reclaimed]
  universal: true
  model: llama3.2:3b-b4b0
  max_tokens: 588
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2:3b-b4b0","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":588}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"llama3.2:3b-b4b0","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"The harbour lies b"},"done":false}
        {"model":"llama3.2:3b-b4b0","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"elow the old town,"},"done":false}
        {"model":"llama3.2:3b-b4b0","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":" where the first"},"done":false}
        {"model":"llama3.2:3b-b4b0","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"capacity_reclaimed","prompt_eval_count":21,"eval_count":14,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [140, 140, 138, 307]
version: 1
