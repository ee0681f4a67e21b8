# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/transport/no-final-event-after-call
  protocol: ollama
  provider: ollama
  level: disputed
  provenance: constructed
  source: ollama/_client.py; built on the envelope of https://github.com/0xPlaygrounds/rig/blob/b75850e899498647563af2d644ee72d28ac7a69e/tests/cassettes/ollama/raw_capture_agent_matrix/multi_turn_tool_run_records_distinct_raw_streamed.yaml
  why: The stream closes cleanly after a whole call, which must not run. No stop reason came and the SDK raises nothing, so
    the adapter must.
  expected: [passthrough, incomplete]
  kinds: [connection, server]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: qwen3-vl:8b-04e8
  max_tokens: 573
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-04e8","messages":[{"role":"user","content":"Save a note about the harbour, and look up its
      weather."}],"stream":true,"options":{"num_predict":573},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        {"model":"qwen3-vl:8b-04e8","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_0a83b5a1da511e12dae9c0da","function":{"name":"write_file","arguments":{"path":"harbour.txt","content":"The harbour is calm."},"index":0}}]},"done":false}
version: 1
