# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/context-overflow/ollama-window-filled
  protocol: ollama
  provider: ollama
  level: disputed
  provenance: constructed
  source: https://github.com/NousResearch/hermes-agent/issues/106120 (the counts; the envelope is a stand-in), docs/servers.md
    (the reason)
  why: The reason is the budget's, but little of that was spent, and input and output add up to the window. A larger budget
    cannot help, and a shorter history can.
  expected: [context_overflow, incomplete]
  provider_reasons: [length]
  model: qwen3-vl:8b-6ba6
  max_tokens: 603
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-6ba6","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":603}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-6ba6","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"The harbour lies b"},"done":false}
        {"model":"qwen3-vl:8b-6ba6","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"elow the old town,"},"done":false}
        {"model":"qwen3-vl:8b-6ba6","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":" where the first"},"done":false}
        {"model":"qwen3-vl:8b-6ba6","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","prompt_eval_count":127957,"eval_count":43,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [140, 140, 138, 299]
version: 1
