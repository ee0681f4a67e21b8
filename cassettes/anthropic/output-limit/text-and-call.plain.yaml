# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: anthropic/output-limit/text-and-call
  protocol: anthropic
  provider: anthropic
  level: core
  provenance: constructed
  source: anthropic/types/stop_reason.py
  why: The text is whole, and the budget ran out among the calls that it announces. The text alone is no answer.
  expected: [output_limit]
  provider_reasons: [max_tokens]
  universal: true
  needs: [tools]
  model: claude-sonnet-4-5-7f39
  max_tokens: 298
interactions:
- request:
    method: POST
    uri: https://api.anthropic.com/v1/messages
    headers:
      content-type: [application/json]
    body: '{"model":"claude-sonnet-4-5-7f39","messages":[{"role":"user","content":[{"type":"text","text":"Save a note about
      the harbour, and look up its weather."}]}],"max_tokens":298,"tools":[{"name":"write_file","description":"Write text
      to a file.","input_schema":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}}},{"name":"get_weather","description":"Get
      the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "msg_b29422b3fa6828cfbbe124f2", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5-7f39-20250929",
        "content": [{"type": "text", "text": "I will look up the weather first."}, {"type": "tool_use", "id": "toolu_07e044caac6036b1d91f01b5",
        "name": "write_file", "input": {"path": "harbour.txt"}}], "stop_reason": "max_tokens", "stop_sequence": null, "stop_details":
        null, "usage": {"input_tokens": 21, "output_tokens": 298, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0}}'
version: 1
