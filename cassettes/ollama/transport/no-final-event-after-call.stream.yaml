# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/transport/no-final-event-after-call
  protocol: ollama
  provider: ollama
  level: disputed
  provenance: constructed
  source: ollama/_client.py
  why: The stream closes cleanly after a whole call, which must not run. No stop reason came and the SDK raises nothing, so
    the adapter must.
  expected: [passthrough, incomplete]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  universal: true
  needs: [tools]
  model: llama3.2:3b-04e8
  max_tokens: 573
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2:3b-04e8","messages":[{"role":"user","content":"Save a note about the harbour, and look up its
      weather."}],"stream":true,"options":{"num_predict":573},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
        {"model":"llama3.2:3b-04e8","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_18059b1834a17f50b023545c","function":{"name":"write_file","arguments":{"path":"harbour.txt","content":"The harbour is calm."}}}]},"done":false}
version: 1
