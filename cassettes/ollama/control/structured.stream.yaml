# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/structured
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml
  why: The model wrote the whole object that was asked for.
  expected: [ok]
  provider_reasons: [stop]
  text: '{"title": "The harbour", "summary": "Calm water and boats coming in."}'
  universal: true
  needs: [structured_output]
  model: qwen3-vl:8b-5b95
  max_tokens: 554
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-5b95","messages":[{"role":"user","content":"Give a title and a summary for a note about the
      harbour."}],"stream":true,"options":{"num_predict":554}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-5b95","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"{\"title\": \"The harbour\","},"done":false}
        {"model":"qwen3-vl:8b-5b95","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":" \"summary\": \"Calm water "},"done":false}
        {"model":"qwen3-vl:8b-5b95","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"and boats coming in.\"}"},"done":false}
        {"model":"qwen3-vl:8b-5b95","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","prompt_eval_count":73,"eval_count":48,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [150, 149, 145, 293]
version: 1
