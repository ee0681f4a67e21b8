# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/code-in-call
  protocol: ollama
  provider: ollama
  level: core
  provenance: transcribed
  source: cassettes/ollama/control/ollama-tool-call.plain.yaml
  why: White space inside an argument is part of the file that the tool writes.
  expected: [ok]
  provider_reasons: [stop]
  tool_calls:
  - name: write_file
    arguments:
      path: tide.py
      content: "    def tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"
  universal: true
  needs: [tools]
  model: qwen3-vl:8b-a49c
  max_tokens: 521
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"qwen3-vl:8b-a49c","messages":[{"role":"user","content":"Save a note about the harbour, and look up its
      weather."}],"stream":false,"options":{"num_predict":521},"tools":[{"type":"function","function":{"name":"write_file","description":"Write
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
      string: '{"model":"qwen3-vl:8b-a49c","created_at":"2026-01-01T00:00:00Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_074c0fd2b939b38e29847328","function":{"name":"write_file","arguments":{"path":"tide.py","content":"    def
        tide(hour):\n        if hour < 6:\n\t\treturn  \"low\"  \n\n\n        return \"high\"\n\n"},"index":0}}]},"done":true,"done_reason":"stop","prompt_eval_count":81,"eval_count":15,"total_duration":250000000,"load_duration":250000000,"prompt_eval_duration":250000000,"eval_duration":250000000}'
version: 1
