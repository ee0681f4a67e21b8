# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/no-arguments
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: cassettes/ollama/control/ollama-tool-call.stream.yaml
  why: A call with no arguments is whole. It must not be taken for one that was cut.
  expected: [ok]
  provider_reasons: [stop]
  tool_calls:
  - name: get_weather
    arguments: {}
  universal: true
  needs: [tools]
  model: qwen3-vl:8b-a784
  max_tokens: 693
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-a784","messages":[{"role":"user","content":"Save a note about the harbour, and look up its
      weather."}],"stream":true,"options":{"num_predict":693},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name
      of the city.","default":"Lisbon"}}}}},{"type":"function","function":{"name":"write_file","description":"Write text to
      a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-a784","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_3363620e5521d43ec2e8eaad","function":{"name":"get_weather","arguments":{},"index":0}}]},"done":false}
        {"model":"qwen3-vl:8b-a784","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","prompt_eval_count":89,"eval_count":39,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}
    chunks: [235, 293]
version: 1
