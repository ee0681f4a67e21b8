# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/output-limit/cut-tool-call
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: cassettes/ollama/output-limit/ollama-budget-in-call.plain.yaml
  why: The budget ran out inside a call, which the server then leaves out. The empty reply is not an answer.
  expected: [output_limit]
  provider_reasons: [length]
  universal: true
  needs: [tools]
  model: qwen3-vl:8b-b5f0
  max_tokens: 478
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-b5f0","messages":[{"role":"user","content":"Save a note about the harbour, and look up its
      weather."}],"stream":false,"options":{"num_predict":478},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather
      in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city.","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json; charset=utf-8]
    body:
      string: '{"model":"qwen3-vl:8b-b5f0","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","prompt_eval_count":79,"eval_count":478,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}'
version: 1
