# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/output-limit/cut-tool-call
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: The budget ran out inside a call's arguments. Read the reason before parsing them, and never run it.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  needs: [tools]
  model: claude-sonnet-4-5-d547
  max_tokens: 641
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-d547","messages":[{"role":"user","content":[{"type":"text","text":"Save a note about
      the harbour, and look up its weather."}]}],"max_tokens":641,"tools":[{"name":"write_file","description":"Write text
      to a file.","input_schema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}},{"name":"get_weather","description":"Get
      the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_f93cd240af166707128c1d10", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-d547-20250929",
        "content": [{"type": "tool_use", "id": "toolu_7207573849feba68252d1d2b", "name": "write_file", "input": {"path": "harbour.txt"}}],
        "stop_reason": "max_tokens", "stop_sequence": null, "stop_details": null, "usage": {"input_tokens": 21, "output_tokens":
        641, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}'
version: 1
