# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/transport/dropped-after-call
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_client.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml
  why: The connection breaks after a whole call, which must not run. That is a network error, and a retry may work.
  expected: [passthrough]
  kinds: [connection]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: qwen3-vl:8b-727f
  max_tokens: 206
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-727f","messages":[{"role":"user","content":"Save a note about the harbour, and look up its
      weather."}],"stream":true,"options":{"num_predict":206},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","description":"Where to write.","default":"notes.txt"},"content":{"type":"string","description":"The
      text to write.","default":""}}}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather
      in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","description":"The name of the city.","default":"Lisbon"}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/x-ndjson]
    body:
      string: |
        {"model":"qwen3-vl:8b-727f","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_4df304f3c0ec4a9243984482","function":{"name":"write_file","arguments":{"path":"harbour.txt","content":"The harbour is calm."},"index":0}}]},"done":false}
    ending: dropped
version: 1
