# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/transport/no-final-event
  protocol: ollama
  provider: ollama
  level: disputed
  provenance: constructed
  source: ollama/_client.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml
  why: The stream closes cleanly in the middle of the text. No stop reason came and the SDK raises nothing, so the adapter
    must.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  universal: true
  model: qwen3-vl:8b-f871
  max_tokens: 997
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-f871","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":997}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-f871","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"The harbour lies b"},"done":false}
        {"model":"qwen3-vl:8b-f871","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"elow the old town,"},"done":false}
        {"model":"qwen3-vl:8b-f871","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":" where the first"},"done":false}
    chunks: [140, 140, 138]
version: 1
