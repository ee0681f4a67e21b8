# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/incomplete/unknown-reason-with-call
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_types.py
  why: A whole call does not make a reply finished. With a reason that the client does not know, it must not run.
  expected: [incomplete]
  provider_reasons: [capacity_reclaimed]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: llama3.2:3b-b57f
  max_tokens: 998
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2:3b-b57f","messages":[{"role":"user","content":"Save a note about the harbour, and look up its
      weather."}],"stream":true,"options":{"num_predict":998},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"llama3.2:3b-b57f","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_ab179be4e15565331f03dba1","function":{"name":"write_file","arguments":{"path":"harbour.txt","content":"The harbour is calm."}}}]},"done":false}
        {"model":"llama3.2:3b-b57f","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"capacity_reclaimed","prompt_eval_count":21,"eval_count":14,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [277, 307]
version: 1
