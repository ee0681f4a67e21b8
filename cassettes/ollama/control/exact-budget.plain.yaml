# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/exact-budget
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_types.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_blocking.yaml
  why: The model finished with the last token of its budget. A full count alone does not mean a cut.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: qwen3-vl:8b-2b0f
  max_tokens: 262
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-2b0f","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":262}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"qwen3-vl:8b-2b0f","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"The
        harbour is calm, and the fishing boats are coming in."},"done":true,"done_reason":"stop","prompt_eval_count":68,"eval_count":262,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}'
version: 1
