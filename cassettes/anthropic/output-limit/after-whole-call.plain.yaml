# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/output-limit/after-whole-call
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: One call is whole and the budget ran out in the next. Running the first alone would do half of the plan.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: claude-sonnet-4-5-c688
  max_tokens: 927
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-c688","messages":[{"role":"user","content":[{"type":"text","text":"Save a note about
      the harbour, and look up its weather."}]}],"max_tokens":927,"tools":[{"name":"get_weather","description":"Get the weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}},{"name":"write_file","description":"Write
      text to a file.","input_schema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_c8af47cddb60300b4e17852c", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-c688-20250929",
        "content": [{"type": "tool_use", "id": "toolu_83a9cd74f1f6b7d5be70c75e", "name": "get_weather", "input": {"city":
        "Porto"}}, {"type": "tool_use", "id": "toolu_d3c9a80f56340606bfe72697", "name": "write_file", "input": {"path": "harbour.txt"}}],
        "stop_reason": "max_tokens", "stop_sequence": null, "stop_details": null, "usage": {"input_tokens": 21, "output_tokens":
        927, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}'
version: 1
