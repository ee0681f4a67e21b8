# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/text-and-call
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: A reply can hold text and a call, and neither may push out the other.
  expected: [ok]
  provider_reasons: [tool_use]
  text: I will look up the weather first.
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: claude-sonnet-4-5-7455
  max_tokens: 547
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-7455","messages":[{"role":"user","content":[{"type":"text","text":"Save a note about
      the harbour, and look up its weather."}]}],"max_tokens":547,"tools":[{"name":"get_weather","description":"Get the weather
      in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}},{"name":"write_file","description":"Write
      text to a file.","input_schema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_5aa112023d0f5cea33bf1bc2", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-7455-20250929",
        "content": [{"type": "text", "text": "I will look up the weather first."}, {"type": "tool_use", "id": "toolu_740efe4010b8598cd291d63a",
        "name": "get_weather", "input": {"city": "Porto"}}], "stop_reason": "tool_use", "stop_sequence": null, "stop_details":
        null, "usage": {"input_tokens": 21, "output_tokens": 14, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0}}'
version: 1
