# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/text-and-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: A reply can hold text and a call, and neither may push out the other.
  expected: [ok]
  provider_reasons: [completed]
  text: I will look up the weather first.
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-3d0c
  max_tokens: 326
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-3d0c","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":326,"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}},"strict":false},{"type":"function","name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_c0bc74060eaa5e6617d12149", "object": "response", "created_at": 1767225600, "status": "completed",
        "error": null, "incomplete_details": null, "model": "gpt-4o-3d0c-2024-08-06", "output": [{"id": "msg_80b0ee5817e8e3633ea4d141",
        "type": "message", "status": "completed", "role": "assistant", "content": [{"type": "output_text", "annotations":
        [], "logprobs": [], "text": "I will look up the weather first."}]}, {"id": "fc_4716b0948088e24d101f4e51", "type":
        "function_call", "call_id": "call_46aa79aed8eacac3dd5a0c22", "name": "get_weather", "arguments": "{\"city\": \"Porto\"}",
        "status": "completed"}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens":
        21, "output_tokens": 14, "total_tokens": 35, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
