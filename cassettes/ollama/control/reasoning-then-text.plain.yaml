# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/reasoning-then-text
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/reasoning_tool_roundtrip/nonstreaming.yaml
  why: Reasoning comes first and the answer after it. The text is the answer, all of it and nothing else.
  expected: [ok]
  provider_reasons: [stop]
  text: The harbour is calm, and the fishing boats are coming in.
  universal: true
  model: qwen3-vl:8b-a823
  max_tokens: 147
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-a823","messages":[{"role":"user","content":"Describe the harbour in one sentence."}],"stream":false,"options":{"num_predict":147}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"qwen3-vl:8b-a823","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"The
        harbour is calm, and the fishing boats are coming in.","thinking":"The question is about a harbour, so one plain sentence
        will do."},"done":true,"done_reason":"stop","prompt_eval_count":76,"eval_count":48,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}'
version: 1
