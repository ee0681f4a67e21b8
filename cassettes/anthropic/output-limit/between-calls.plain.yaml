# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/output-limit/between-calls
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: The budget ran out just after a call. Its arguments parse, but the rest of the plan never came.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: claude-sonnet-4-5-7f10
  max_tokens: 874
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-7f10","messages":[{"role":"user","content":[{"type":"text","text":"Save a note about
      the harbour, and look up its weather."}]}],"max_tokens":874,"tools":[{"name":"get_weather","description":"Get the weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}},{"name":"write_file","description":"Write
      text to a file.","input_schema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_c591f6f3c497ae6dcbe5a631", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-7f10-20250929",
        "content": [{"type": "tool_use", "id": "toolu_6c3404d6eccb7e88d92b1147", "name": "get_weather", "input": {"city":
        "Porto"}}], "stop_reason": "max_tokens", "stop_sequence": null, "stop_details": null, "usage": {"input_tokens": 21,
        "output_tokens": 874, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}'
version: 1
