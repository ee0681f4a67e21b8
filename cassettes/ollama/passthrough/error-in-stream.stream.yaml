# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/passthrough/error-in-stream
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_client.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml
  why: The server failed after it had sent status 200 and some text. A retry may work, and the text is no answer.
  expected: [passthrough]
  kinds: [server]
  universal: true
  model: qwen3-vl:8b-46f8
  max_tokens: 724
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-46f8","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":724}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-46f8","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"The harbour lies b"},"done":false}
        {"model":"qwen3-vl:8b-46f8","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"elow the old town,"},"done":false}
        {"model":"qwen3-vl:8b-46f8","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":" where the first"},"done":false}
        {"error":"llama runner process has terminated: exit status 2"}
    chunks: [140, 140, 138, 63]
version: 1
