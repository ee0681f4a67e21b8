# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/code
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml
  why: In code, every space, tab and blank line counts, those at the start and the end too.
  expected: [ok]
  provider_reasons: [stop]
  text: "    def tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"
  universal: true
  model: qwen3-vl:8b-e29a
  max_tokens: 222
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-e29a","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":true,"options":{"num_predict":222}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-e29a","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"    def tide(hour):\n        "},"done":false}
        {"model":"qwen3-vl:8b-e29a","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"if hour < 6:\n\t\treturn  \"low\""},"done":false}
        {"model":"qwen3-vl:8b-e29a","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"  \n\n\n        return \"high\"\n\n"},"done":false}
        {"model":"qwen3-vl:8b-e29a","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","prompt_eval_count":69,"eval_count":12,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [151, 155, 157, 293]
version: 1
