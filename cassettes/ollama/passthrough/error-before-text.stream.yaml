# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/passthrough/error-before-text
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_client.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml
  why: The server failed after it had sent status 200 and before any text. That is an error, not an empty reply.
  expected: [passthrough]
  kinds: [server]
  universal: true
  model: qwen3-vl:8b-bf23
  max_tokens: 597
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-bf23","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":597}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"error":"llama runner process has terminated: exit status 2"}
version: 1
