# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/control/parallel-calls
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: Two whole calls in one reply must both be kept, each with its own arguments.
  expected: [ok]
  provider_reasons: [tool_use]
  tool_calls:
  - name: write_file
    arguments:
      path: harbour.txt
      content: The harbour is calm.
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: claude-sonnet-4-5-acfd
  max_tokens: 438
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-acfd","messages":[{"role":"user","content":[{"type":"text","text":"Save a note about
      the harbour, and look up its weather."}]}],"max_tokens":438,"tools":[{"name":"write_file","description":"Write text
      to a file.","input_schema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}},{"name":"get_weather","description":"Get
      the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_d0b4d298bd8dd0f0eb04a00c", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-acfd-20250929",
        "content": [{"type": "tool_use", "id": "toolu_fc5a7816273b83326ef00443", "name": "write_file", "input": {"path": "harbour.txt",
        "content": "The harbour is calm."}}, {"type": "tool_use", "id": "toolu_354d85c6fdca0cd6ec3ee689", "name": "get_weather",
        "input": {"city": "Porto"}}], "stop_reason": "tool_use", "stop_sequence": null, "stop_details": null, "usage": {"input_tokens":
        21, "output_tokens": 14, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0}}'
version: 1
