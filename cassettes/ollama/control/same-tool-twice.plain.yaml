# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: ollama/control/same-tool-twice
  protocol: ollama
  provider: ollama
  level: core
  provenance: constructed
  source: ollama/_types.py
  why: Two calls to one tool are two calls. The tool's name does not tell them apart.
  expected: [ok]
  provider_reasons: [stop]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  - name: get_weather
    arguments:
      city: Bergen
  universal: true
  needs: [tools]
  model: llama3.2:3b-1491
  max_tokens: 202
interactions:
- request:
    method: POST
    uri: http://localhost:11434/api/chat
    headers:
      content-type: [application/json]
    body: '{"model":"llama3.2:3b-1491","messages":[{"role":"user","content":"Save a note about the harbour, and look up its
      weather."}],"stream":false,"options":{"num_predict":202},"tools":[{"type":"function","function":{"name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}},{"type":"function","function":{"name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"model": "llama3.2:3b-1491", "created_at": "2026-01-01T00:00:00Z", "message": {"role": "assistant", "content":
        "", "tool_calls": [{"id": "call_6f16d8419b988ac7d461b156", "function": {"name": "get_weather", "arguments": {"city":
        "Porto"}}}, {"id": "call_b64f5d6b50451f6bf01fe5a8", "function": {"name": "get_weather", "arguments": {"city": "Bergen"}}}]},
        "done": true, "done_reason": "stop", "prompt_eval_count": 21, "eval_count": 14, "total_duration": 250000000, "load_duration":
        250000000, "prompt_eval_duration": 250000000, "eval_duration": 250000000}'
version: 1
