# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/transport/not-done
  protocol: ollama
  provider: ollama
  level: disputed
  provenance: constructed
  source: ollama/_types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_blocking.yaml
  why: The body is whole JSON, but `done` is false and there is no reason. The text is only part of an answer.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  universal: true
  model: qwen3-vl:8b-e9b6
  max_tokens: 334
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-e9b6","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":334}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"qwen3-vl:8b-e9b6","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"The
        harbour lies below the old town, where the first"},"done":false}'
version: 1
