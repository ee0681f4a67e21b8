# Written by `python -m scripts.catalogue`. Change the script, not this file.
metadata:
  format: 1
  id: openai-responses/control/tool-call
  protocol: openai-responses
  provider: openai
  level: core
  provenance: constructed
  source: openai/types/responses/response.py
  why: The model finished with one whole call.
  expected: [ok]
  provider_reasons: [completed]
  tool_calls:
  - name: get_weather
    arguments:
      city: Porto
  universal: true
  needs: [tools]
  model: gpt-4o-462d
  max_tokens: 319
interactions:
- request:
    method: POST
    uri: https://api.openai.com/v1/responses
    headers:
      content-type: [application/json]
    body: '{"model":"gpt-4o-462d","input":[{"role":"user","content":"Save a note about the harbour, and look up its weather."}],"max_output_tokens":319,"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","default":"Lisbon"}}},"strict":false},{"type":"function","name":"write_file","description":"Write
      text to a file.","parameters":{"type":"object","properties":{"path":{"type":"string","default":"notes.txt"},"content":{"type":"string","default":""}}},"strict":false}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "resp_49f0f42b8b98c2dd44950fb7", "object": "response", "created_at": 1767225600, "status": "completed",
        "error": null, "incomplete_details": null, "model": "gpt-4o-462d-2024-08-06", "output": [{"id": "fc_8d4b79bb86ea113019da13d4",
        "type": "function_call", "call_id": "call_f2b37811d76fa4ef631f9582", "name": "get_weather", "arguments": "{\"city\":
        \"Porto\"}", "status": "completed"}], "parallel_tool_calls": true, "tool_choice": "auto", "tools": [], "usage": {"input_tokens":
        21, "output_tokens": 14, "total_tokens": 35, "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 0}}}'
version: 1
